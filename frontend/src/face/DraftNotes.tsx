import { Alert } from "@mantine/core";

import type { FaceMap } from "../api/types";
import { t } from "../language";

/** Warns whoever corrects or reviews a draft that the model was out of its depth. */
export function DraftNotes({ map }: { map: FaceMap }) {
  if (map.oddities.length === 0) return null;
  return (
    <Alert color="yellow" p="sm" title={t("The draft of this photo is only a guess")}>
      {map.oddities.join(" ")}
    </Alert>
  );
}
