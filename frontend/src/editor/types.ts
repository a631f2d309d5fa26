/** Float pixels of the upright photo, y down, in multiples of 1/16. */
export type Point = [number, number];

/** x0, y0, x1, y1. */
export type Box = [number, number, number, number];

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
}

/** The regions always form a partition: none overlap, and a contact has the same vertices on both sides. */
export interface MapDocument {
  regions: Region[];
  objects: ObjectBox[];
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
  previewUrl: string;
  fullUrl: string;
}
