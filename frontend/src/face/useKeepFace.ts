import { useEffect } from "react";

import { useIsOffline } from "../api/connection";
import { keepRestOfFace } from "../offline/keep";
import type { OpenMap } from "./openMap";

/** After the photo on the screen, which needs the link first. */
const KEEP_AFTER_MS = 2000;

/** Fetches what the editor has not asked for yet, so that all of a face that was opened works with no network. */
export function useKeepFace({ mineId, face, map }: OpenMap): void {
  const canKeep = !useIsOffline() && face.urls.features !== "";
  useEffect(() => {
    if (!canKeep) return;
    // Nobody asked for it, so nobody is told if it fails.
    const timer = setTimeout(() => void keepRestOfFace(mineId, face, map).catch(() => undefined), KEEP_AFTER_MS);
    return () => clearTimeout(timer);
  }, [canKeep, mineId, face, map]);
}
