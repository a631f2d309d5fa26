import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useParams } from "react-router";

import { hasCode } from "../api/errors";
import type { FaceMap } from "../api/types";
import { useMine } from "../app/mine";
import { ToOpinion } from "../opinions/ToOpinion";
import { Loaded } from "../ui/Loaded";
import { loadFace, loadMap } from "./loading";
import { QueuedPhoto } from "./QueuedPhoto";
import { useWorkTimer } from "./useWorkTimer";
import { Workspace } from "./Workspace";

export function FacePage() {
  const { faceId = "" } = useParams();
  const mine = useMine();
  const queryClient = useQueryClient();
  const face = useQuery({ queryKey: ["open face", faceId], queryFn: () => loadFace(mine.id, faceId), gcTime: 0 });
  // Never refreshed behind the editor's back, and never kept: the next visit must start afresh.
  const queryKey = ["open map", faceId];
  const map = useQuery({ queryKey, queryFn: () => loadMap(mine.id, faceId), staleTime: "static", gcTime: 0 });
  const replace = (next: FaceMap) => {
    queryClient.setQueryData(queryKey, { map: next });
    // Its history has moved on with it.
    void face.refetch();
  };
  const reload = () => void map.refetch().then(() => face.refetch());
  useWorkTimer(face.data?.id, map.data?.map);
  if (hasCode(face.error, "blind")) return <ToOpinion faceId={faceId} problem={face.error} />;
  return (
    <Loaded query={face}>
      {(detail) =>
        detail.photo.width === 0 ? (
          <QueuedPhoto face={detail} />
        ) : (
          <Loaded query={map}>
            {(loaded) => (
              <Workspace key={`${faceId} ${map.dataUpdatedAt}`} face={detail} {...{ loaded, replace, reload }} />
            )}
          </Loaded>
        )
      }
    </Loaded>
  );
}
