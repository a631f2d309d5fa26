import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useParams } from "react-router";

import { answer, api, onFace } from "../api/client";
import type { FaceMap } from "../api/types";
import { useMine } from "../app/mine";
import { Loaded } from "../ui/Loaded";
import { fetchMap } from "./openMap";
import { Workspace } from "./Workspace";

export function FacePage() {
  const { faceId = "" } = useParams();
  const mine = useMine();
  const queryClient = useQueryClient();
  const face = useQuery({
    queryKey: ["face", faceId],
    queryFn: () => answer(api.GET("/api/v1/mines/{mine_id}/faces/{face_id}", onFace(mine.id, faceId))),
  });
  // Never refreshed behind the editor's back, and never kept: the next visit must start from the server's copy.
  const queryKey = ["map", faceId];
  const map = useQuery({ queryKey, queryFn: () => fetchMap(mine.id, faceId), staleTime: "static", gcTime: 0 });
  const replace = (next: FaceMap) => {
    queryClient.setQueryData(queryKey, next);
    // Its history has moved on with it.
    void face.refetch();
  };
  return (
    <Loaded query={face}>
      {(detail) => (
        <Loaded query={map}>
          {(loaded) => (
            <Workspace key={`${faceId} ${map.dataUpdatedAt}`} face={detail} map={loaded} replace={replace} />
          )}
        </Loaded>
      )}
    </Loaded>
  );
}
