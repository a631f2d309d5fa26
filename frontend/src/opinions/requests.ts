import { useQuery } from "@tanstack/react-query";

import { answer, api, inMine, itemInMine } from "../api/client";
import type { Schemas } from "../api/types";
import { dropCopiesOfFace } from "../offline/copies";

export type Opinion = Schemas["Opinion"];

export function fetchOpinion(mineId: string, id: string): Promise<Opinion> {
  return answer(api.GET("/api/v1/mines/{mine_id}/opinions/{id}", itemInMine(mineId, id)));
}

export function useWaitingOpinions(mineId: string) {
  return useQuery({
    queryKey: ["waiting opinions", mineId],
    queryFn: async () => {
      const waiting = await answer(api.GET("/api/v1/mines/{mine_id}/opinions/waiting", inMine(mineId)));
      // A map that was kept before the face was picked would still open with no network.
      await Promise.all(waiting.map(({ face }) => dropCopiesOfFace(mineId, face.id)));
      return waiting;
    },
    gcTime: 0,
  });
}
