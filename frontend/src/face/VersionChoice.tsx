import { Button, Paper, SimpleGrid, Stack, Text } from "@mantine/core";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { answer, api, onFace } from "../api/client";
import { fetchMap } from "../api/faces";
import type { FaceDetail, FaceMap } from "../api/types";
import { can, useMine } from "../app/mine";
import { t } from "../language";
import { removeDrawings } from "../offline/drawings";
import { drawingsOn, isUnsent } from "../offline/entries";
import { journal } from "../offline/journal";
import { moment } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { notifyProblem } from "../ui/notify";
import { useStore } from "../ui/Store";
import { MapPicture } from "./MapPicture";
import type { OpenMap } from "./openMap";

async function fetchVersions(mineId: string, faceId: string) {
  const current = await fetchMap(mineId, faceId);
  const others = current.set_aside.map(async (version) => {
    const params = { ...onFace(mineId, faceId).params, query: { set_aside: version.id } };
    return { ...(await answer(api.GET("/api/v1/mines/{mine_id}/faces/{face_id}/map", { params }))), ...version };
  });
  return { current, others: await Promise.all(others) };
}

export function VersionChoice({ mineId, face, reload }: OpenMap) {
  const canMap = can(useMine(), "map");
  const own = drawingsOn(face.id, useStore(journal)).map(({ id }) => id);
  const versions = useQuery({
    queryKey: ["versions", face.id],
    queryFn: () => fetchVersions(mineId, face.id),
    gcTime: 0,
  });
  const { mutate: choose, isPending } = useMutation({
    mutationFn: async (restore: { set_aside: string; version: number } | null) => {
      const request = restore && { ...onFace(mineId, face.id), body: { restore } };
      if (request) await answer(api.POST("/api/v1/mines/{mine_id}/faces/{face_id}/reopen", request));
      await removeDrawings((drawing) => own.includes(drawing.id) && !isUnsent(drawing));
      reload();
    },
    onError: (error) => {
      notifyProblem(error);
      void versions.refetch();
    },
  });
  return (
    <Loaded query={versions}>
      {({ current, others }) => (
        <Stack>
          <Text size="sm">{adviceOn(current)}</Text>
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <Version title={t("The current map")} face={face} map={current}>
              <Button variant="default" disabled={isPending} onClick={() => choose(null)}>
                {t("Keep this one")}
              </Button>
            </Version>
            {others.map((other) => (
              <Version
                key={other.id}
                title={own.includes(other.drawing ?? "") ? t("Your version") : t("Another version")}
                face={face}
                map={other}
              >
                <Button
                  variant="default"
                  disabled={isPending || !canMap || current.state === "in_review"}
                  onClick={() => choose({ set_aside: other.id, version: current.version })}
                >
                  {t("Use this one")}
                </Button>
              </Version>
            ))}
          </SimpleGrid>
        </Stack>
      )}
    </Loaded>
  );
}

function adviceOn({ state }: FaceMap): string {
  if (state === "in_review") {
    return t("The current map is in review. The other versions stay here, and can be used after the decision.");
  }
  return state === "accepted"
    ? t("The current map is accepted. Using another version starts a revision, which needs a review of its own.")
    : t("The version that you do not choose stays here, and you can go back to it.");
}

function Version(props: { title: string; face: FaceDetail; map: FaceMap; children: ReactNode }) {
  const { title, face, map, children } = props;
  const { time_zone } = useMine();
  const author = map.saved_by ?? (map.drafted_by === null ? null : t("A model's draft"));
  return (
    <Paper component={Stack} role="group" aria-label={title} p="sm" gap="xs">
      <Text fw={600}>{title}</Text>
      <MapPicture face={face} map={map} label={title} />
      <Text size="sm" c="dimmed" mb="auto">
        {[author, map.saved_at && moment(map.saved_at, time_zone)].filter(Boolean).join(" · ")}
      </Text>
      {children}
    </Paper>
  );
}
