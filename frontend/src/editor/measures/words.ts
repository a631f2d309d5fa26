import { t } from "../../language";
import { score } from "../../ui/format";
import { areaIn, lengthIn, type Unit } from "../../ui/units";
import type { Homography, Region } from "../types";
import { squareMetres } from "./metres";
import { veinWidths } from "./widths";

export function areaInWords(scale: Homography, unit: Unit, regions: Region[]): string {
  const area = regions.reduce((sum, region) => sum + squareMetres(scale, region), 0);
  return areaIn(unit, area);
}

/** Empty for a domain that is no vein on this face. */
export function widthInWords(scale: Homography, unit: Unit, regions: Region[]): string {
  const widths = veinWidths(scale, regions);
  if (!widths) return "";
  const [least, most] = [score(widths.least / unit.metres), score(widths.most / unit.metres)];
  const median = t("Apparent width {width}", { width: lengthIn(unit, widths.median) });
  // Word joiners keep the range on one line.
  return least === most ? median : `${median} (${least}\u2060–\u2060${most})`;
}
