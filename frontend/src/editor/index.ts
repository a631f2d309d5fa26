export { MapEditor } from "./MapEditor";
export { StrokeMapper } from "./strokes/StrokeMapper";
export type { EditorClass, MapDocument, ObjectBox, Photo, Point, PreviousFace, Region } from "./types";
