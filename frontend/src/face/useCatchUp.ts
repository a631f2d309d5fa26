import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";

import { useIsOffline } from "../api/connection";
import { fetchMap } from "../api/faces";
import { keepFace } from "../offline/keep";
import type { OpenMap } from "./openMap";

/** After the photo on the screen, which needs the link first. */
const KEEP_AFTER_MS = 2000;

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

/** Fetches what the editor has not asked for yet, so that all of a face that was opened works with no network. */
export function useKeepFace({ mineId, face }: OpenMap, isOnServer: boolean): void {
  const canKeep = !useIsOffline() && isOnServer;
  useEffect(() => {
    if (!canKeep) return;
    // Nobody asked for it, so nobody is told if it fails.
    const timer = setTimeout(() => void keepFace(mineId, face.id).catch(() => undefined), KEEP_AFTER_MS);
    return () => clearTimeout(timer);
  }, [canKeep, mineId, face.id]);
}
