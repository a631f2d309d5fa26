import type { Schemas } from "../api/types";
import { STATES } from "../faces/states";
import { t } from "../language";
import { REJECTION_REASONS } from "../review/reasons";

export type Tag = Schemas["TagsEnum"];

/** In the order that a face goes through them. */
export const STAGES = {
  uploading: t("Capture to upload"),
  drafting: t("Waiting for the draft"),
  awaiting_geologist: t("Waiting for the geologist"),
  editing: t("Editing"),
  mapping_untimed: t("Waiting and editing, not timed"),
  awaiting_reviewer: t("Waiting for the reviewer"),
  reviewing: t("Reviewing"),
  review_untimed: t("Waiting and review, not timed"),
};

export const TAGS: Record<Tag, string> = {
  decision: t("Decisions"),
  withdrawal: t("Withdrawn maps"),
  arrival: t("Faces uploaded"),
  opinion: t("Second opinions"),
  open: t("Open faces"),
  backlog: t("Open at the end"),
  accepted: STATES.accepted.label,
  unchanged: t("Accepted unchanged"),
  corrected: t("Accepted after correction"),
  with_draft: t("From a draft"),
  without_draft: t("Without a draft"),
  assisted: t("Strokes or the face before"),
  manual: t("By hand"),
  first_decision: t("First decisions"),
  cycle: t("First acceptances"),
  scored: t("Accepted maps that began as a draft"),
  too_quick: t("Accepted too quickly"),
  simulated: t("Simulated"),
  own: t("Accepted by its author"),
  revision: t("Revision of an earlier map"),
  untimed: t("Acceptance not timed"),
  in_3d: t("In the 3D model"),
  awaiting_3d: t("Not in the 3D model yet"),
  hands_on: t("Timed throughout"),
  from_upload: t("No trusted capture time"),
  retimed: t("Capture time corrected"),
  no_reason: t("No reason recorded"),
  under_a_day: t("Under a day"),
  under_3_days: t("1 to 3 days"),
  under_a_week: t("3 to 7 days"),
  older: t("7 days or more"),
  uploaded: STATES.uploaded.label,
  drafted: STATES.drafted.label,
  in_review: STATES.in_review.label,
  rejected: STATES.rejected.label,
  reopened: STATES.reopened.label,
  ...STAGES,
  ...REJECTION_REASONS,
};

/** A row of a table goes by the last tag that picked it. */
export function nameOf(tags: Tag[]): string {
  const last = tags.at(-1);
  return !last || last === "decision" || last === "cycle" ? t("All maps") : TAGS[last];
}
