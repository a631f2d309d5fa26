import type { MapDocument } from "../../editor";
import type { FaceShape, SurveyedFace } from "../geometry/faces";
import type { Section } from "../geometry/sections";

export interface SceneFace extends SurveyedFace {
  name: string;
  level: string;
  heading: string;
  thumbnail: string;
  preview: string;
  is_provisional: boolean;
  /** The map that stands, if one does. */
  revision: string | null;
  mesh: { url: string; origin: number[] } | null;
}

export interface ShapedFace extends FaceShape {
  face: SceneFace;
}

/** A face, with how many screen pixels it spans. Zero is out of view. */
export interface Sighting extends ShapedFace {
  pixels: number;
}

export type Photos = "mapped" | "clean" | "none";

/** All that the page asks the viewer to show. */
export interface Look {
  faces: SceneFace[];
  /** By class id. */
  colours: Record<number, string>;
  shownDomains: number[];
  showsInterpolated: boolean;
  photos: Photos;
  isPlan: boolean;
  section: Section | null;
  selected: string | null;
}

export type MapLoader = (face: SceneFace) => Promise<{ regions: MapDocument["regions"]; maskUrl: string | null }>;
