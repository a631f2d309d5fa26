import { t } from "../language";

export const REVIEW_TERMS = {
  [t("Acceptance rate")]: t(
    "Acceptances as a share of all decisions made in the period. A map rejected once and then accepted counts twice.",
  ),
  [t("Unchanged and corrected")]: t(
    "A map from a draft is unchanged if its domains and objects are still the draft's, and corrected if anybody changed them. Without a draft, it is corrected if the reviewer changed it.",
  ),
  [t("First-pass rate")]: t(
    "Of the faces whose first decision fell in the period, those that it accepted, with or without correction.",
  ),
  [t("95% interval")]: t("Wilson's: the rates that these counts could well have come from. Few counts make it wide."),
  [t("Accepted too quickly")]: t(
    "The reviewer's hands-on time was under the threshold in Targets. An acceptance that was not timed is marked if it came that soon after the submission, and is otherwise left out of this share.",
  ),
  [t("Self-review")]: t("A map accepted by its author counts like any other, and is marked."),
  [t("Withdrawal and revision")]: t(
    "Neither changes a past decision or cycle time. A revised map is another decision, but no new cycle. A withdrawn or superseded map no longer scores its draft.",
  ),
};

export const CYCLE_TERMS = {
  [t("Mapping-cycle time")]: t(
    "From capture to the face's first acceptance, through any rejections, for faces first accepted in the period. It runs from the upload instead if the capture time is missing, later, or more than 3 days earlier. Correcting a capture time moves it.",
  ),
  [t("Median and 90th percentile")]: t("The times within which half of the faces, and nine in ten, were accepted."),
  [t("Stages")]: t(
    "Each face's stages add up to its cycle, and so do their parts of the mean. Medians do not add up. Editing and review run from when the work began until it was sent, and drawing before the upload falls in the first stage. Where no browser timed the work, it cannot be told from the wait before it.",
  ),
  [t("Hands-on time")]: t(
    "The time for which the geologist and the reviewer were active on the map, for faces timed at every step. Waiting is the rest of the cycle.",
  ),
  [t("Acceptance to 3D model")]: t(
    "From an acceptance in the period until the first build that held its map had finished, with any wait for a survey. Maps that stand and have not got there are counted apart.",
  ),
};

export const FLOW_TERMS = {
  [t("Faces accepted a day")]: t("First acceptances, divided by the calendar days of the period."),
  [t("Open faces")]: t(
    "Those that are neither accepted nor withdrawn now, whatever the period. Their age runs from capture, or from when they were reopened.",
  ),
  [t("Backlog")]: t("The faces that were open when each day or week ended."),
};

export const DRAFT_TERMS = {
  [t("Area corrected")]: t(
    "The share of the face, inside its outline, whose domain differs between the draft and the accepted map. It is the mean over maps accepted in the period that began as a draft and still stand.",
  ),
  [t("Draft IoU")]: t(
    "For each domain, the area that draft and accepted map share, over the area that either gives it: the mean over domains, then over the same maps. People who start from a draft tend to keep it, so this flatters the model.",
  ),
  [t("IoU between people")]: t(
    "The same measure, between the accepted map and a second geologist's, drawn without the draft and finished in the period.",
  ),
  [t("Alerts")]: t(
    "Within the period, each model is set against the one before, and the latest third of the faces against the rest. An alert needs 10 faces on each side, and a worsening of at least 3 points of area or 0.03 of IoU that luck alone would give less than once in 100.",
  ),
};

export function generalTerms(zone: string): Record<string, string> {
  return {
    [t("Faces")]: t("A figure, a row of a table or a point of a chart opens the faces behind it."),
    [t("Days")]: t(
      "They follow the mine's time zone, {zone}, and weeks start on Monday. Lengths of time are real hours, whatever the clocks did. A day with nothing to count is a gap.",
      { zone },
    ),
    [t("Person")]: t(
      "Keeps the decisions that they made or that were on their submission, and the open faces that they uploaded, submitted or decided.",
    ),
    [t("Imported maps and core photos")]: t(
      "They count nowhere, except that a revision of an imported map is decided like any other.",
    ),
  };
}
