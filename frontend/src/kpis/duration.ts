import { locale } from "../language";
import { NO_VALUE } from "../ui/format";

export interface Unit {
  name: "second" | "minute" | "hour" | "day";
  hours: number;
}

export function unitFor(hours: number): Unit {
  if (hours < 1 / 60) return { name: "second", hours: 1 / 3600 };
  if (hours < 1) return { name: "minute", hours: 1 / 60 };
  if (hours < 48) return { name: "hour", hours: 1 };
  return { name: "day", hours: 24 };
}

/** In the international symbols, which need no translation. Days have none that people know. */
const SYMBOLS = { second: "s", minute: "min", hour: "h" };

export function duration(hours: number | null): string {
  if (hours === null) return NO_VALUE;
  const unit = unitFor(hours);
  const value = hours / unit.hours;
  const digits = { maximumFractionDigits: unit.hours < 1 ? 0 : 1 };
  if (unit.name === "day")
    return value.toLocaleString(locale, { ...digits, style: "unit", unit: "day", unitDisplay: "long" });
  return `${value.toLocaleString(locale, digits)} ${SYMBOLS[unit.name]}`;
}
