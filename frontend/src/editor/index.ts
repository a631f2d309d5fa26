export { MapEditor } from "./MapEditor";
export { NO_AIDS } from "./state";
export { StrokeMapper } from "./strokes/StrokeMapper";
export type {
  EditorClass,
  ForecastContact,
  Homography,
  MapDocument,
  ObjectBox,
  Photo,
  Pin,
  Point,
  NeighbourFace,
  Region,
  ReviewAids,
  Stop,
} from "./types";
