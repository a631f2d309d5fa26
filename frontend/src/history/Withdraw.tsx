import { answer, api, onFace } from "../api/client";
import { useMine } from "../app/mine";
import { t } from "../language";
import { DialogButton } from "../ui/DialogButton";
import { type Outcomes, ReasonForm } from "./ReasonForm";

export function Withdraw({ faceId, revision, ...outcomes }: Outcomes & { faceId: string; revision: string }) {
  const target = onFace(useMine().id, faceId);
  const withdraw = (values: { reason: string }) =>
    answer(api.POST("/api/v1/mines/{mine_id}/faces/{face_id}/withdraw", { ...target, body: { revision, ...values } }));
  return (
    <DialogButton label={t("Withdraw")}>
      {() => (
        <ReasonForm action={t("Withdraw the map")} send={withdraw} {...outcomes}>
          {t("The map stays in the history, but no longer stands or teaches a model. Whoever submitted it is told.")}
        </ReasonForm>
      )}
    </DialogButton>
  );
}
