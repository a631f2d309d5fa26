import type { Schemas } from "../api/types";
import { t } from "../language";
import { finePercent, percent, score } from "../ui/format";
import { duration } from "./duration";
import type { Tag } from "./tags";
import { decimal, interval, type Kpis, ofFaces } from "./words";

export type HeadlineName = Exclude<keyof Schemas["KpiTargets"], "quick_seconds">;

/** How a kind of figure is written, and how its target is typed: in `unit`s, of which `scale` make one. */
interface Measure {
  format: (value: number | null) => string;
  unit?: string;
  scale: number;
  max?: number;
}

interface Headline {
  label: string;
  measure: Measure;
  of: Tag[];
  /** What it counts. Unless given, the number of faces. */
  details?: (kpis: Kpis) => string[];
}

const RATE: Measure = { format: percent, unit: "%", scale: 100, max: 100 };
const HOURS: Measure = { format: duration, unit: "h", scale: 1 };
const IOU: Measure = { format: score, scale: 1, max: 1 };
const FACES: Measure = { format: decimal, scale: 1 };
const COUNT: Measure = { ...FACES, format: (value) => score(value, 0) };

const withInterval = (rate: Schemas["KpiRate"]) =>
  rate.of ? [t("95% interval: {interval}", { interval: interval(rate) })] : [];

export const HEADLINES: Record<HeadlineName, Headline> = {
  acceptance_rate: {
    label: t("Acceptance rate"),
    measure: RATE,
    of: ["decision"],
    details: ({ total: { accepted, rejected, acceptance } }) => [
      t("{accepted, number} accepted, {rejected, number} rejected", { accepted, rejected }),
      ...withInterval(acceptance),
    ],
  },
  first_pass_rate: {
    label: t("First-pass rate"),
    measure: RATE,
    of: ["first_decision"],
    details: ({ total: { first_pass } }) => [ofFaces(first_pass.of), ...withInterval(first_pass)],
  },
  too_quick_share: {
    label: t("Accepted too quickly"),
    measure: { ...RATE, format: finePercent },
    of: ["too_quick"],
    details: ({ total: { too_quick }, targets }) => [
      t("{count, number} of {of, number} took under {seconds, number} s", {
        count: too_quick.count,
        of: too_quick.of,
        seconds: targets.quick_seconds ?? 0,
      }),
    ],
  },
  faces_a_day: {
    label: t("Faces accepted a day"),
    measure: FACES,
    of: ["cycle"],
    details: ({ total: { cycles, arrivals } }) => [
      t("{cycles, number} in all, {arrivals, number} uploaded", { cycles, arrivals }),
    ],
  },
  median_hours: { label: t("Cycle time, median"), measure: HOURS, of: ["cycle"] },
  p90_hours: { label: t("Cycle time, 90th percentile"), measure: HOURS, of: ["cycle"] },
  open_faces: {
    label: t("Open faces"),
    measure: COUNT,
    of: ["open"],
    details: () => [t("not accepted yet")],
  },
  oldest_open_hours: { label: t("Oldest open face"), measure: HOURS, of: ["open"] },
  hands_on_hours: {
    label: t("Hands-on time, median"),
    measure: { ...HOURS, unit: "min", scale: 60 },
    of: ["hands_on"],
    details: ({ total: { waiting } }) =>
      waiting.count
        ? [ofFaces(waiting.count), t("Waiting: {time}", { time: duration(waiting.median) })]
        : [t("Not timed")],
  },
  changed_share: { label: t("Area corrected"), measure: { ...RATE, format: finePercent }, of: ["scored"] },
  draft_iou: { label: t("Draft IoU"), measure: IOU, of: ["scored"] },
  agreement: {
    label: t("IoU between people"),
    measure: IOU,
    of: ["opinion"],
    details: ({ total: { agreement, draft_iou_of_opinions: draft } }) => [
      ofFaces(agreement.count),
      ...(draft.count
        ? [t("The draft, on {count, number} of them: {iou}", { count: draft.count, iou: score(draft.mean) })]
        : []),
    ],
  },
  hours_to_3d: {
    label: t("Acceptance to 3D model, median"),
    measure: { ...HOURS, unit: "min", scale: 60 },
    of: ["in_3d"],
    details: ({ total: { time_to_3d } }) => [
      ofFaces(time_to_3d.count),
      ...(time_to_3d.count ? [t("90th percentile: {time}", { time: duration(time_to_3d.p90) })] : []),
    ],
  },
  awaiting_3d: {
    label: t("Not in the 3D model yet"),
    measure: COUNT,
    of: ["awaiting_3d"],
    details: () => [t("accepted, and waiting for a survey or a build")],
  },
};

export const HEADLINE_NAMES = Object.keys(HEADLINES) as HeadlineName[];

export function boundOf({ is_higher_better }: Schemas["KpiHeadline"]): string {
  return is_higher_better ? t("at least") : t("at most");
}
