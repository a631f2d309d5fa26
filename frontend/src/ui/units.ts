/** The pages reckon in metres, and show each measure in the unit of the mine's grid. */
import { locale } from "../language";
import { NO_VALUE, score } from "./format";

export interface Unit {
  symbol: "m" | "ft";
  metres: number;
}

export const METRE: Unit = { symbol: "m", metres: 1 };

export function lengthIn({ symbol, metres }: Unit, length: number, digits = 2): string {
  return Number.isFinite(length) ? `${score(length / metres, digits)} ${symbol}` : NO_VALUE;
}

export function areaIn({ symbol, metres }: Unit, area: number): string {
  return Number.isFinite(area) ? `${score(area / metres ** 2)} ${symbol}²` : NO_VALUE;
}

/** In whole units once there are a hundred, which is more than the 3D model can promise already. */
export function volumeIn({ symbol, metres }: Unit, volume: number, signDisplay?: "exceptZero"): string {
  const units = volume / metres ** 3;
  const maximumFractionDigits = Math.abs(units) < 100 ? 1 : 0;
  return `${units.toLocaleString(locale, { maximumFractionDigits, signDisplay })} ${symbol}³`;
}
