import { Badge, type BadgeProps } from "@mantine/core";

import type { FaceState } from "../api/types";
import { t } from "../language";

/** In the order that a face goes through them. */
export const STATES: Record<FaceState, { label: string; colour: string; isEditable: boolean }> = {
  uploaded: { label: t("Uploaded"), colour: "gray", isEditable: true },
  drafted: { label: t("Drafted"), colour: "gray", isEditable: true },
  in_review: { label: t("In review"), colour: "cyan", isEditable: false },
  rejected: { label: t("Rejected"), colour: "red", isEditable: true },
  accepted: { label: t("Accepted"), colour: "green", isEditable: false },
  reopened: { label: t("Reopened"), colour: "gray", isEditable: true },
  withdrawn: { label: t("Withdrawn"), colour: "orange", isEditable: false },
};

export const ALL_STATES = Object.keys(STATES) as FaceState[];

export function StateBadge({ state, ...props }: { state: FaceState } & BadgeProps) {
  return (
    <Badge color={STATES[state].colour} flex="none" data-testid="face-state" {...props}>
      {STATES[state].label}
    </Badge>
  );
}

/** Many mines name a heading after its level, as in 4200 North, and the level is then said once. */
export function placeOf({ level, heading }: Record<"level" | "heading", string | null>): string {
  if (level && heading?.split(/[\s_-]/)[0] === level) return heading;
  return [level, heading].filter(Boolean).join(" · ");
}
