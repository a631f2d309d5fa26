import { NO_VALUE } from "../ui/format";

export interface Unit {
  name: string;
  symbol: string;
  hours: number;
}

export function unitFor(hours: number): Unit {
  if (hours < 1 / 60) return { name: "seconds", symbol: "s", hours: 1 / 3600 };
  if (hours < 1) return { name: "minutes", symbol: "min", hours: 1 / 60 };
  if (hours < 48) return { name: "hours", symbol: "h", hours: 1 };
  return { name: "days", symbol: "days", hours: 24 };
}

export function duration(hours: number | null): string {
  if (hours === null) return NO_VALUE;
  const unit = unitFor(hours);
  return `${Number((hours / unit.hours).toFixed(unit.hours < 1 ? 0 : 1))} ${unit.symbol}`;
}
