import { useMemo } from "react";

import type { FaceDetail, FaceMap } from "../api/types";
import type { Pin, Stop } from "../editor";
import { EventAlert } from "./History";

function lastRejection({ history }: FaceDetail) {
  return history.findLast(({ kind }) => kind === "rejected");
}

/** Why the map was sent back. Its comments are numbered as on the photo. */
export function Rejection({ face }: { face: FaceDetail }) {
  const event = lastRejection(face);
  return event ? <EventAlert event={event} color="red" /> : null;
}

/** The comments of a face that was sent back, as the editor shows them and steps through them. */
export function useComments(face: FaceDetail, { state }: FaceMap): { pins: Pin[]; stops: Stop[] } {
  const comments = state === "rejected" ? lastRejection(face)?.comments : undefined;
  return useMemo(() => {
    const pins = (comments ?? []) as Pin[];
    return { pins, stops: pins.map(({ point, text }) => ({ box: [...point, ...point], label: text })) };
  }, [comments]);
}
