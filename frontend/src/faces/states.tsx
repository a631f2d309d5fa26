import { Badge } from "@mantine/core";

import type { Face, FaceState } from "../api/types";

/** In the order that a face goes through them. */
export const STATES: Record<FaceState, { label: string; colour: string; isEditable: boolean }> = {
  uploaded: { label: "Uploaded", colour: "gray", isEditable: true },
  drafted: { label: "Drafted", colour: "gray", isEditable: true },
  in_review: { label: "In review", colour: "cyan", isEditable: false },
  rejected: { label: "Rejected", colour: "red", isEditable: true },
  accepted: { label: "Accepted", colour: "green", isEditable: false },
  reopened: { label: "Reopened", colour: "gray", isEditable: true },
};

export const ALL_STATES = Object.keys(STATES) as FaceState[];

export function StateBadge({ state }: { state: FaceState }) {
  return (
    <Badge color={STATES[state].colour} flex="none" data-testid="face-state">
      {STATES[state].label}
    </Badge>
  );
}

export function placeOf({ level, heading }: Face): string {
  return [level, heading].filter(Boolean).join(" · ");
}
