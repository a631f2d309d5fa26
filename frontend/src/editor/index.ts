export { MapEditor } from "./MapEditor";
export type { EditorClass, MapDocument, ObjectBox, Point, Region } from "./types";
