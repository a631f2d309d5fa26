import { t } from "../../language";
import { metres, NO_VALUE, score } from "../../ui/format";
import type { Homography, Region } from "../types";
import { squareMetres } from "./metres";
import { veinWidths } from "./widths";

export function areaInWords(scale: Homography, regions: Region[]): string {
  const area = regions.reduce((sum, region) => sum + squareMetres(scale, region), 0);
  return Number.isFinite(area) ? `${score(area)} m²` : NO_VALUE;
}

/** Empty for a domain that is no vein on this face. */
export function widthInWords(scale: Homography, regions: Region[]): string {
  const widths = veinWidths(scale, regions);
  if (!widths) return "";
  const [least, most] = [score(widths.least), score(widths.most)];
  const median = t("Apparent width {width}", { width: metres(widths.median) });
  // Word joiners keep the range on one line.
  return least === most ? median : `${median} (${least}\u2060–\u2060${most})`;
}
