/** What the page tells the painter's worker. */
import type { Box, Mark, Point } from "../types";

export interface PaintedRegion {
  key: number;
  classId: number;
  bounds: Box;
  /** For each ring: x, y, x, y and so on. */
  rings: Float32Array[];
}

export interface PaintedObject {
  ring: Point[];
  box: Box;
  colour: string;
  caption: string;
  isProposed: boolean;
  hidesRock: boolean;
}

export interface Scene {
  /** By class id. */
  colours: Record<number, string>;
  areContactsInferred: boolean;
  objects: PaintedObject[];
  marks: { kind: Mark["kind"] | "comment"; points: Point[]; caption: string }[];
  outline: Point[] | undefined;
  opacity: Record<"domains" | "occlusions" | "marks", number>;
}

export interface View {
  /** In photo pixels. */
  area: Box;
  /** Photo pixels to one screen pixel. */
  resolution: number;
  pixelRatio: number;
}

export interface PaintOrder {
  view: View;
  /** Left out where it is as before. */
  scene?: Scene;
  added: PaintedRegion[];
  removed: number[];
}
