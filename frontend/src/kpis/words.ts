import type { Schemas } from "../api/types";
import { locale, t } from "../language";
import { NO_VALUE, percent } from "../ui/format";
import { duration } from "./duration";

export type Kpis = Schemas["Kpis"];

/** A date with no time parses as UTC, and would be the day before anywhere west of it. */
export function shortDay(date: string): string {
  return new Date(date).toLocaleDateString(locale, { day: "numeric", month: "short", timeZone: "UTC" });
}

export function days({ start, end }: { start: string; end: string }): string {
  const format = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" });
  return format.formatRange(new Date(start), new Date(end));
}

export function decimal(value: number | null): string {
  return value?.toLocaleString(locale, { maximumFractionDigits: value < 1 ? 2 : 1 }) ?? NO_VALUE;
}

export function interval({ low, high }: Schemas["KpiRate"]): string {
  return low === null ? NO_VALUE : t("{low} to {high}", { low: percent(low), high: percent(high) });
}

export function timed(hours: number | null): string {
  return hours === null ? t("Not timed") : duration(hours);
}

export function ofFaces(faces: number): string {
  return t("of {faces, plural, one {# face} other {# faces}}", { faces });
}

export function modelName(number: number): string {
  return t("Model {number}", { number });
}
