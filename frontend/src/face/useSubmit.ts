import { useMutation } from "@tanstack/react-query";

import { answer, api, onFace } from "../api/client";
import { notifyDone } from "../ui/notify";
import { explainRefusal, type OpenMap } from "./openMap";

export function useSubmit(open: OpenMap) {
  const { mineId, face, map, autosave, replace } = open;
  return useMutation({
    mutationFn: async () => {
      if (!(await autosave.flush())) throw new Error("The map cannot be submitted until it is saved.");
      const request = { ...onFace(mineId, face.id), body: { version: autosave.version, parent: map.parent } };
      return answer(api.POST("/api/v1/mines/{mine_id}/faces/{face_id}/submit", request));
    },
    onSuccess: (submitted) => {
      notifyDone(`${face.name} is submitted for review.`);
      replace(submitted);
    },
    onError: (error) => explainRefusal(open, error),
  });
}
