import { locale } from "../language";

export const NO_VALUE = "–";

export function amount(value: number): string {
  return value.toLocaleString(locale);
}

export function percent(share: number | null): string {
  return share === null ? NO_VALUE : share.toLocaleString(locale, { style: "percent" });
}

/** To a tenth, since a whole vein, or a correction, can be one per cent of a face. */
export function finePercent(share: number | null): string {
  return share?.toLocaleString(locale, { style: "percent", minimumFractionDigits: 1 }) ?? NO_VALUE;
}

export function score(value: number | null, digits = 2): string {
  return value?.toLocaleString(locale, { minimumFractionDigits: digits, maximumFractionDigits: digits }) ?? NO_VALUE;
}

/** On the mine's clock, which shifts and KPIs go by, wherever the reader is. */
export function moment(time: string, timeZone: string): string {
  return new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short", hourCycle: "h23", timeZone });
}

export function dayOf(time: string, timeZone: string): string {
  return new Date(time).toLocaleDateString(locale, { dateStyle: "medium", timeZone });
}

/** The greatest of 1, 2, 5, 10, 20 and so on that is no more than `most`, for a scale bar or a grid. */
export function roundLength(most: number): number {
  const power = 10 ** Math.floor(Math.log10(most));
  return power * ([5, 2].find((step) => step * power <= most) ?? 1);
}
