import { answer, api, onFace } from "../api/client";
import { t } from "../language";
import { Confirm } from "../ui/Confirm";
import { DialogButton } from "../ui/DialogButton";
import { explainRefusal, type OpenMap } from "./openMap";

export function Revise({ open }: { open: OpenMap }) {
  const { mineId, face, map, reload } = open;
  const reopen = () => answer(api.POST("/api/v1/mines/{mine_id}/faces/{face_id}/reopen", onFace(mineId, face.id)));
  return (
    <DialogButton label={t("Revise")}>
      {() => (
        <Confirm
          action={t("Start revising")}
          send={reopen}
          onDone={reload}
          onRefused={(error) => explainRefusal(open, error)}
        >
          {t("You work on a copy. The accepted map stands until a reviewer accepts the new one.")}{" "}
          {map.mask_url && t("The imported mask becomes polygons in the copy, which may lose its smallest specks.")}
        </Confirm>
      )}
    </DialogButton>
  );
}
