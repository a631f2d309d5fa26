import { Group } from "@mantine/core";
import { useNavigate } from "react-router";

import { answer, api, itemInMine } from "../api/client";
import { useIsOffline } from "../api/connection";
import { pathIn, useMine } from "../app/mine";
import { QueuedDrawing } from "../face/QueuedDrawing";
import { t } from "../language";
import { removeDrawings } from "../offline/drawings";
import { syncNow } from "../offline/sync";
import type { Writer } from "../offline/Writer";
import { Confirm } from "../ui/Confirm";
import { DialogButton } from "../ui/DialogButton";
import type { Opinion } from "./requests";

interface Props {
  opinion: Opinion;
  writer: Writer;
  isFinishing: boolean;
  hasOpenPolygon: boolean;
}

/** Both steps ask first: each lets the person see the accepted map, so neither can be undone. */
export function OpinionSteps({ opinion, writer, isFinishing, hasOpenPolygon }: Props) {
  const mine = useMine();
  const navigate = useNavigate();
  if (useIsOffline() && isFinishing) {
    const status = t("The maps are compared as soon as the server has yours.");
    return <QueuedDrawing drawingId={writer.drawingId} status={status} />;
  }
  const finish = async () => {
    if (hasOpenPolygon) throw new Error(t("Close or cancel the polygon before you finish."));
    await writer.submit();
    void syncNow();
  };
  const decline = async () => {
    await answer(api.POST("/api/v1/mines/{mine_id}/opinions/{id}/decline", itemInMine(mine.id, opinion.id)));
    await removeDrawings(({ faceId }) => faceId === opinion.id);
  };
  return (
    <Group gap="xs" grow>
      <DialogButton label={t("Decline")} px="xs" disabled={isFinishing}>
        {() => (
          <Confirm action={t("Decline")} send={decline} onDone={() => void navigate(pathIn(mine.id, "faces"))}>
            {t("The face goes to somebody else, and your drawing is not used. Decline if you have seen its map.")}
          </Confirm>
        )}
      </DialogButton>
      <DialogButton label={t("Finish")} px="xs" variant="filled" loading={isFinishing}>
        {(close) => (
          <Confirm action={t("Finish and compare")} send={finish} onDone={close}>
            {t("Your map cannot be changed afterwards. Everybody in the mine can see it beside the accepted one.")}
          </Confirm>
        )}
      </DialogButton>
    </Group>
  );
}
