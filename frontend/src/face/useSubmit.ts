import { useMutation } from "@tanstack/react-query";

import { answer, api, onFace } from "../api/client";
import { hasCode } from "../api/errors";
import { notifyDone, notifyProblem } from "../ui/notify";
import { fetchMap, type OpenMap } from "./openMap";

export function useSubmit({ mineId, face, map, autosave, replace }: OpenMap) {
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
    onError: async (error) => {
      notifyProblem(error);
      // Everything here was saved before somebody else changed it, so showing their map loses nothing.
      if (hasCode(error, "stale_version") || hasCode(error, "wrong_state")) replace(await fetchMap(mineId, face.id));
    },
  });
}
