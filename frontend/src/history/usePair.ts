import { useSearchParams } from "react-router";

import type { FaceEvent } from "../face/History";
import type { Revision } from "./revisions";

export interface Pair {
  /** A face's first revision has none, unless one is chosen. */
  before: Revision | undefined;
  after: Revision;
}

/** The revisions on show, which the address names by number or by id. Undefined for a face with no revision. */
export function usePair(revisions: Revision[], events: FaceEvent[]): Pair | undefined {
  const [address] = useSearchParams();
  const named = (side: keyof Pair) =>
    revisions.find(({ id, number }) => [id, String(number)].includes(address.get(side) ?? ""));
  const after = named("after") ?? revisions.at(-1);
  if (!after) return undefined;
  const earlier = revisions.slice(0, after.number - 1);
  // A map that was accepted as it came equals its submission, so the one before that says more.
  const isAsSubmitted = events.some(
    (each) => each.kind === "accepted" && each.revision === after.id && !each.is_corrected,
  );
  return { before: named("before") ?? (isAsSubmitted ? earlier.at(-2) : undefined) ?? earlier.at(-1), after };
}
