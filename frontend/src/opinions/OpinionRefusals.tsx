import { Alert, Button, Stack } from "@mantine/core";

import { useMine } from "../app/mine";
import { t } from "../language";
import { amendDrawing, removeDrawings } from "../offline/drawings";
import { drawingsOn, isUnsent } from "../offline/entries";
import { journal } from "../offline/journal";
import { Confirm } from "../ui/Confirm";
import { DialogButton } from "../ui/DialogButton";
import { notifyProblem } from "../ui/notify";
import { useStore } from "../ui/Store";
import { fetchOpinion, type Opinion } from "./requests";

/** An opinion has one author, so between the drawings of two devices they simply choose. */
export function OpinionRefusals({ opinion, reload }: { opinion: Opinion; reload: () => void }) {
  const mine = useMine();
  const insist = async (drawingId: string) => {
    const { version, outcome } = await fetchOpinion(mine.id, opinion.id);
    if (outcome === "waiting") await amendDrawing(drawingId, { version, refusal: undefined });
    else reload();
  };
  const refused = drawingsOn(opinion.id, useStore(journal)).filter(({ refusal }) => refusal);
  return refused.map((drawing) => {
    const discard = () => removeDrawings(({ id }) => id === drawing.id).then(reload);
    const title = isUnsent(drawing) ? t("The server refused your changes") : t("Your opinion is not finished");
    return (
      <Alert key={drawing.id} color="red" p="sm" title={title}>
        <Stack gap="xs">
          {drawing.refusal}
          {isUnsent(drawing) ? (
            <>
              {opinion.outcome === "waiting" && (
                <Button variant="default" onClick={() => void insist(drawing.id).catch(notifyProblem)}>
                  {t("Save this drawing instead")}
                </Button>
              )}
              <DialogButton label={t("Discard")}>
                {(close) => (
                  <Confirm action={t("Discard for good")} send={discard} onDone={close}>
                    {t("Your latest changes are only on this device. They cannot be brought back.")}
                  </Confirm>
                )}
              </DialogButton>
            </>
          ) : (
            <Button
              variant="default"
              onClick={() => void amendDrawing(drawing.id, { refusal: undefined }).then(reload)}
            >
              {t("Go on from the saved map")}
            </Button>
          )}
        </Stack>
      </Alert>
    );
  });
}
