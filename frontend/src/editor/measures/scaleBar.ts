import { roundLength } from "../../ui/format";
import type { Homography, Point } from "../types";
import { lengthOf } from "./metres";

const REFINEMENTS = 4;

/**
 * A level bar about `middle`, no longer than `longest` pixels, that covers a round length of the face.
 * Under perspective the scale differs from place to place, so the bar is true of the rock that it lies on.
 */
export function scaleBarAt(scale: Homography, [x, y]: Point, longest: number): { metres: number; pixels: number } {
  const covered = (pixels: number) =>
    lengthOf(scale, [
      [x - pixels / 2, y],
      [x + pixels / 2, y],
    ]);
  const metres = roundLength(covered(longest));
  let pixels = longest;
  for (let step = 0; step < REFINEMENTS; step++) pixels *= metres / covered(pixels);
  return { metres, pixels };
}
