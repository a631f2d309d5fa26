/** Float pixels of the upright photo, y down, in multiples of 1/16. */
export type Point = [number, number];

/** x0, y0, x1, y1. */
export type Box = [number, number, number, number];

type Row = [number, number, number];

/** Takes a pixel to metres in the plane of the face. Its last row is positive on the photo. */
export type Homography = [Row, Row, Row];

export interface Region {
  id: string;
  class_id: number;
  /** The outline, then the holes. A ring does not repeat its first point, and may wind either way. */
  rings: Point[][];
}

export interface ObjectBox {
  id: string;
  class_id: number;
  box: Box;
  /** Present only while the box is as the model proposed it. */
  score?: number;
  /** Where the object was drawn round. Its box is then the outline's bounds. */
  outline?: Point[];
}

/** A contact is a mark only until a domain is filled up to it. */
export type LineKind = "contact" | "fault" | "joint" | "channel";
export type PointKind = "sample" | "note";

export interface Mark {
  id: string;
  kind: LineKind | PointKind;
  points: Point[];
  /** A sample's id, a structure's name or the words of a note. */
  text?: string;
  dip?: number;
  dip_direction?: number;
}

export interface Call {
  destination: "ore" | "waste" | "stockpile";
  by: string;
  at: string;
}

/** The regions always form a partition: none overlap, and a contact has the same vertices on both sides. */
export interface MapDocument {
  regions: Region[];
  objects: ObjectBox[];
  /** Of the face. No region reaches outside it. */
  outline?: Point[];
  marks?: Mark[];
  call?: Call;
  /** Some domains came from strokes or from another face, so the map teaches no model until it is accepted. */
  assisted?: boolean;
}

export interface EditorClass {
  class_id: number;
  name: string;
  colour: string;
  retired: boolean;
  /** Of an object class: what its box means for the rock under it. */
  policy?: "mask" | "downweight" | "flag";
}

export interface Size {
  width: number;
  height: number;
}

export interface Photo extends Size {
  thumbnailUrl: string;
  previewUrl: string;
  /** Empty where the preview is all that there is. */
  tilesUrl: string;
}

export interface NeighbourFace {
  name: string;
  photo: Photo;
  document: MapDocument;
  maskUrl: string | null;
  drafted: boolean;
  signed: boolean;
}

/** A reviewer's words on a point of the photo. */
export interface Pin {
  point: Point;
  text: string;
}

/** A place that is worth a look. */
export interface Stop {
  box: Box;
  label: string;
  isDoubtful?: boolean;
}

/** Where the 3D model expects a contact. It is no part of the map. */
export interface ForecastContact {
  points: Point[];
  label: string;
}

/** What only a reviewer's editor has. */
export interface ReviewAids {
  /** A picture of where the geologist changed the draft. */
  changesUrl: string | null;
  onPin: (point: Point) => void;
}
