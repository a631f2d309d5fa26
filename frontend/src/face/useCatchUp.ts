import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";

import { useIsOffline } from "../api/connection";
import { fetchMap } from "../api/faces";
import type { OpenMap } from "./openMap";

/** Swaps a map that was opened from the device for the server's, if that differs. */
export function useCatchUp({ mineId, face, map, replace }: OpenMap, isWanted: boolean): void {
  const enabled = !useIsOffline() && isWanted;
  const { data: latest } = useQuery({
    queryKey: ["map after reconnecting", face.id, map.version, map.state],
    queryFn: () => fetchMap(mineId, face.id),
    enabled,
    gcTime: 0,
  });
  useEffect(() => {
    if (enabled && latest && (latest.version !== map.version || latest.state !== map.state)) replace(latest);
  }, [enabled, latest, map, replace]);
}
