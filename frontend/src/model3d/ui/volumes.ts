import { locale } from "../../language";

/** To the cubic metre once there are a hundred, which is more than the model can promise already. */
export function cubicMetres(volume: number, signDisplay?: "exceptZero"): string {
  return `${volume.toLocaleString(locale, { maximumFractionDigits: Math.abs(volume) < 100 ? 1 : 0, signDisplay })} m³`;
}
