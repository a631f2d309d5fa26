import { roundLength } from "../../ui/format";
import type { Unit } from "../../ui/units";
import type { Homography, Point } from "../types";
import { lengthOf } from "./metres";

const REFINEMENTS = 4;

/**
 * A level bar about `middle`, no longer than `longest` pixels, that covers a round number of units.
 * Under perspective the scale differs from place to place, so the bar is true of the rock that it lies on.
 */
export function scaleBarAt(scale: Homography, unit: Unit, [x, y]: Point, longest: number) {
  const covered = (pixels: number) =>
    lengthOf(scale, [
      [x - pixels / 2, y],
      [x + pixels / 2, y],
    ]) / unit.metres;
  const units = roundLength(covered(longest));
  let pixels = longest;
  for (let step = 0; step < REFINEMENTS; step++) pixels *= units / covered(pixels);
  return { units, pixels };
}
