import type { Schemas } from "../api/types";
import { t } from "../language";
import { REJECTION_REASONS } from "../review/reasons";
import { finePercent, score } from "../ui/format";
import { duration } from "./duration";
import { STAGES, type Tag, TAGS } from "./tags";
import { modelName, timed } from "./words";

export type FaceRow = Schemas["KpiFace"];

interface Column {
  head: string;
  /** Words may wrap, and an amount stays with its unit. */
  isWords?: boolean;
  /** Null where it does not apply to the row. */
  cell: (row: FaceRow) => string | null;
}

const STATUSES = ["unchanged", "corrected", "rejected", "uploaded", "drafted", "in_review", "reopened"];

const wordsFor = (tags: string[]) => (row: FaceRow) =>
  row.tags
    .filter((tag) => tags.includes(tag))
    .map((tag) => TAGS[tag])
    .join(": ") || null;
const known = (value: number | null | undefined, format: (value: number) => string) =>
  typeof value === "number" ? format(value) : null;

const METHOD: Column = {
  head: t("Drawn from"),
  isWords: true,
  cell: (row) => known(row.model, modelName) ?? wordsFor(["assisted", "manual"])(row),
};
const CYCLE: Column = { head: t("Cycle time"), cell: (row) => known(row.cycle?.hours, duration) };
const OF_CYCLES: Column[] = [
  METHOD,
  CYCLE,
  { head: t("Hands-on time"), isWords: true, cell: ({ cycle }) => cycle && timed(cycle.hands_on_hours) },
  ...Object.entries(STAGES).map(([stage, head]) => ({
    head,
    cell: (row: FaceRow) => known(row.cycle?.stages[stage], duration),
  })),
];
const OF_THE_REST: Column[] = [
  { head: t("State"), isWords: true, cell: wordsFor([...STATUSES, ...Object.keys(REJECTION_REASONS)]) },
  METHOD,
  { head: t("Mapped by"), isWords: true, cell: (row) => row.author },
  { head: t("Decided by"), isWords: true, cell: (row) => row.reviewer },
  {
    head: t("Review, hands-on"),
    cell: ({ tags, review_seconds }) =>
      tags.includes("decision") ? timed(review_seconds && review_seconds / 3600) : null,
  },
  CYCLE,
  { head: t("Acceptance to 3D model"), cell: (row) => known(row.hours_to_3d, duration) },
  { head: t("Age"), cell: (row) => known(row.age_hours, duration) },
  { head: t("Area corrected"), cell: (row) => known(row.changed_share, finePercent) },
  { head: t("Draft IoU"), cell: (row) => known(row.draft_iou, score) },
  { head: t("IoU between people"), cell: (row) => known(row.agreement, score) },
];

export function columnsFor(of: Tag[]): Column[] {
  return of.some((tag) => tag === "cycle" || tag === "hands_on" || tag in STAGES) ? OF_CYCLES : OF_THE_REST;
}
