export const NO_VALUE = "–";

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

export function percent(share: number | null): string {
  return share === null ? NO_VALUE : `${Math.round(share * 100)}%`;
}

export function score(value: number | null, digits = 2): string {
  return value?.toFixed(digits) ?? NO_VALUE;
}

/** On the mine's clock, which shifts and KPIs go by, wherever the reader is. */
export function moment(time: string, timeZone: string): string {
  return new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short", timeZone });
}

export function dayOf(time: string, timeZone: string): string {
  return new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium", timeZone });
}
