import { useWindowEvent } from "@mantine/hooks";
import { useEffect, useState } from "react";

import { answer, api, onFace } from "../api/client";
import type { FaceMap } from "../api/types";
import type { MapDocument } from "../editor";
import { Autosave } from "./Autosave";

export function useAutosave(mineId: string, faceId: string, map: FaceMap): Autosave<MapDocument> {
  const [autosave] = useState(
    () =>
      new Autosave<MapDocument>(map.version, async (document, version) => {
        const request = { ...onFace(mineId, faceId), body: { version, parent: map.parent, document } };
        return (await answer(api.PUT("/api/v1/mines/{mine_id}/faces/{face_id}/map", request))).version;
      }),
  );
  useEffect(() => autosave.start(), [autosave]);

  const flush = () => void autosave.flush();
  useWindowEvent("online", flush);
  // A tablet may close a tab that it has put away, with no warning.
  useWindowEvent("visibilitychange", flush);
  useWindowEvent("beforeunload", flush);
  return autosave;
}
