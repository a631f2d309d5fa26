import type { EditorState } from "../state";
import type { MapDocument, Point, Size } from "../types";

/** How near, in screen pixels, the pointer must come to take hold of something or cling to it. */
export const REACH = 10;

export interface Pointer {
  /** In photo pixels, and possibly off the photo. */
  point: Point;
  /** Photo pixels to one screen pixel. */
  resolution: number;
  alt: boolean;
}

/** What a tool shows of a gesture that is not yet in the document. */
export interface Sketch {
  area?: Point[];
  /** A path as wide as it will be painted, in photo pixels. */
  band?: { points: Point[]; width: number };
  lines?: Point[][];
  points?: Point[];
  /** The point that the pointer clings to. */
  anchor?: Point | null;
  /** Words beside the last of the points. */
  caption?: string;
  colour?: string;
  cursor?: string;
}

export interface Dragged {
  sketch: Sketch;
  edit: (document: MapDocument) => MapDocument;
}

/** Something that can be dragged. */
export interface Grip {
  sketch: Sketch;
  vertex?: Point;
  dragTo: (pointer: Pointer) => Dragged;
}

export interface ToolHost {
  readonly size: Size;
  readonly state: EditorState;
  update(change: Partial<EditorState>): void;
  /** Makes one undo step. */
  edit(change: (document: MapDocument) => MapDocument): void;
  show(sketch: Sketch): void;
}

/** A gesture is `press`, any number of `drag`, and `release`. One that never moved is then a `click` too. */
export interface Tool {
  hover(pointer: Pointer): void;
  click?(pointer: Pointer): void;
  doubleClick?(pointer: Pointer): void;
  /** Whether the tool takes the drag that may follow. If not, the drag pans. */
  press?(pointer: Pointer): boolean;
  drag?(pointer: Pointer): void;
  release?(): void;
  /** Drops the press, as when a second finger makes a pinch of it, where `cancel` would drop more. */
  abandon?(): void;
  /** Of a tool that places points. */
  finish?(alt: boolean): void;
  dropLastPoint?(): void;
  /** Drops the gesture under way, and leaves the document as it was. */
  cancel(): void;
}
