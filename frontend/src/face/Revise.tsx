import { Group } from "@mantine/core";

import { answer, api, onFace } from "../api/client";
import { can, useMine } from "../app/mine";
import { ReasonForm } from "../history/ReasonForm";
import { Withdraw } from "../history/Withdraw";
import { t } from "../language";
import { Confirm } from "../ui/Confirm";
import { DialogButton } from "../ui/DialogButton";
import { explainRefusal, type OpenMap } from "./openMap";

/** What can be done about a map that is accepted or withdrawn. */
export function Revise({ open }: { open: OpenMap }) {
  const { mineId, face, map, reload } = open;
  const mine = useMine();
  const reopen = (body?: { reason: string }) =>
    answer(api.POST("/api/v1/mines/{mine_id}/faces/{face_id}/reopen", { ...onFace(mineId, face.id), body }));
  const outcomes = { onDone: reload, onRefused: (error: Error) => explainRefusal(open, error) };
  const ofMask =
    map.mask_url && t("The imported mask becomes polygons in the copy, which may lose its smallest specks.");
  if (map.state === "withdrawn") {
    return (
      <DialogButton label={t("Map again")} variant="filled">
        {() => (
          <Confirm action={t("Start mapping")} send={() => reopen()} {...outcomes}>
            {t("You work on a copy of the withdrawn map. It needs a review of its own.")} {ofMask}
          </Confirm>
        )}
      </DialogButton>
    );
  }
  return (
    <Group grow gap="xs">
      <DialogButton label={t("Revise")}>
        {() => (
          <ReasonForm action={t("Start revising")} send={reopen} {...outcomes}>
            {t("You work on a copy. The accepted map stands until a reviewer accepts the new one.")} {ofMask}
          </ReasonForm>
        )}
      </DialogButton>
      {can(mine, "review") && map.parent && <Withdraw faceId={face.id} revision={map.parent} {...outcomes} />}
    </Group>
  );
}
