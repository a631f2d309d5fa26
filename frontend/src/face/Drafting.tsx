import { Alert, Button, Group, Loader, Text } from "@mantine/core";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";

import { answer, api, onFace } from "../api/client";
import { fetchMap } from "../api/faces";
import { isActive, whileActive } from "../api/jobs";
import { can, useMine } from "../app/mine";
import { t } from "../language";
import { notifyProblem } from "../ui/notify";
import type { OpenMap } from "./openMap";

const DRAFTING = "/api/v1/mines/{mine_id}/faces/{face_id}/drafting";

/** Follows the model's draft of a face until it is in the editor. */
export function Drafting({ mineId, face, map, replace, mayLoad }: OpenMap & { mayLoad: boolean }) {
  const canMap = can(useMine(), "map");
  const job = useQuery({
    queryKey: ["drafting", face.id],
    queryFn: () => answer(api.GET(DRAFTING, onFace(mineId, face.id))),
    refetchInterval: whileActive,
  }).data?.job;
  const { data: latest } = useQuery({
    queryKey: ["map after draft", job?.id, map.parent, map.version],
    queryFn: () => fetchMap(mineId, face.id),
    enabled: job?.state === "done",
    staleTime: "static",
    gcTime: 0,
  });
  const retry = useMutation({
    mutationFn: () => answer(api.POST(DRAFTING, onFace(mineId, face.id))),
    onError: notifyProblem,
  });
  const draft = latest && latest.parent !== map.parent ? latest : null;
  useEffect(() => {
    if (draft && mayLoad) replace(draft);
  }, [draft, mayLoad, replace]);

  if (job?.has_no_worker) {
    return (
      <Alert color="yellow" p="sm" role="status" title={t("No draft for now")}>
        {t("The service that drafts maps is not running. Tell an administrator. You can draw in the meantime.")}
      </Alert>
    );
  }
  if (isActive(job)) {
    return (
      <Group gap="xs" role="status" wrap="nowrap">
        <Loader size="xs" />
        <Text size="sm">{t("A draft is on its way.")}</Text>
      </Group>
    );
  }
  if (job?.state !== "failed") return null;
  return (
    <Alert color="red" p="sm" title={t("The draft failed")}>
      {job.message}
      {canMap && (
        <Button variant="default" mt="xs" fullWidth loading={retry.isPending} onClick={() => retry.mutate()}>
          {t("Draft again")}
        </Button>
      )}
    </Alert>
  );
}
