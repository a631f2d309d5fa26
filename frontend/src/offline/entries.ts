/** What the journal holds. An upgraded app must still read the entries that an older one wrote. */

/** The changes that one editor has made to one map. Its document is stored apart, under the same id. */
export interface Drawing {
  id: string;
  mineId: string;
  /** A second opinion has its own id here, which keeps it apart from every drawing of the face's map. */
  faceId: string;
  faceName: string;
  isOpinion?: boolean;
  /** Of the map that the editor opened. */
  version: number;
  parent: string | null;
  /** Counts the documents written, so that the server knows one that it has had. */
  step: number;
  sentStep: number;
  /** The map's version after the latest step sent. */
  savedVersion?: number;
  submission?: "waiting" | "done";
  /** As it stood at the submission. */
  effort?: Effort;
  /** The server has set this drawing aside, since somebody else changed the face first. */
  isInConflict?: boolean;
  refusal?: string;
  changedAt: number;
}

/** By this device's clock. */
export interface Effort {
  beganAt: number;
  handsOnMs: number;
}

/** A face begun on this device. Its photo is stored apart, under the same id. */
export interface NewFace {
  id: string;
  mineId: string;
  fileName: string;
  name: string;
  level: string;
  heading: string;
  isRenamed?: boolean;
  /** Upright. There is none where the browser cannot show the photo as the server will. */
  size?: { width: number; height: number };
  /** Differs from `id` where the mine had the photo already. */
  serverId?: string;
  /** The server's face has taken this one's place. */
  isSent?: boolean;
  refusal?: string;
  changedAt: number;
}

export interface PhotoFiles {
  original: Blob;
  preview?: Blob;
  thumbnail?: Blob;
}

/** With the document of its latest step, as JSON. A drawing that only submits a map has none. */
export interface StoredDrawing {
  drawing: Drawing;
  document?: string;
}

/** Oldest first. */
export interface Entries {
  drawings: Drawing[];
  newFaces: NewFace[];
}

export function isUnsent({ step, sentStep, submission }: Drawing): boolean {
  return step > sentStep || submission === "waiting";
}

export function isSettled(drawing: Drawing): boolean {
  return !isUnsent(drawing) && !drawing.isInConflict && !drawing.refusal;
}

/** The id that the server knows a face by. */
export function serverIdOf(faceId: string, newFaces: readonly NewFace[]): string {
  return newFaces.find(({ id }) => id === faceId)?.serverId ?? faceId;
}

export function unsentFace(faceId: string, newFaces: readonly NewFace[]): NewFace | undefined {
  return newFaces.find(({ id, isSent }) => id === faceId && !isSent);
}

export function drawingsOn(faceId: string, { drawings, newFaces }: Entries): Drawing[] {
  return drawings.filter((drawing) => serverIdOf(drawing.faceId, newFaces) === serverIdOf(faceId, newFaces));
}
