/** Edits to contact lines, structures, samples and notes. */
import { clipLineToPhoto } from "../geometry/clip";
import { samePoint } from "../geometry/plane";
import type { MapDocument, Mark, Point, Size } from "../types";

function isPointMark({ kind }: Pick<Mark, "kind">): boolean {
  return kind === "sample" || kind === "note";
}

/** Nothing is added that lies off the photo. */
export function addMark(document: MapDocument, size: Size, mark: Mark): MapDocument {
  const points = clipLineToPhoto(mark.points, size);
  if (!isDrawable(mark, points)) return document;
  return { ...document, marks: [...(document.marks ?? []), { ...mark, points }] };
}

export function changeMark(document: MapDocument, id: string, change: Partial<Omit<Mark, "id">>): MapDocument {
  const old = document.marks?.find((mark) => mark.id === id);
  if (!old || !isDrawable(old, change.points ?? old.points)) return document;
  return { ...document, marks: document.marks?.map((mark) => (mark === old ? { ...old, ...change } : mark)) };
}

export function deleteMark(document: MapDocument, id: string): MapDocument {
  return { ...document, marks: document.marks?.filter((mark) => mark.id !== id) };
}

/** The id after the face's last, keeping its prefix and its zeros: CH-0099 gives CH-0100. */
export function nextSampleId({ marks = [] }: MapDocument): string | undefined {
  const last = marks.findLast(({ kind, text }) => (kind === "sample" || kind === "channel") && text)?.text;
  const [, prefix, digits] = /^(.*?)(\d{1,15})$/s.exec(last ?? "") ?? [];
  return digits && `${prefix}${String(Number(digits) + 1).padStart(digits.length, "0")}`;
}

/** In degrees from the horizontal, between the line's ends. */
export function apparentDip(points: Point[]): number {
  const [[x0, y0] = [0, 0], [x1, y1] = [0, 0]] = [points.at(0), points.at(-1)];
  return (Math.atan2(Math.abs(y1 - y0), Math.abs(x1 - x0)) * 180) / Math.PI;
}

function isDrawable(mark: Mark, [first, ...rest]: Point[]): boolean {
  return first !== undefined && (isPointMark(mark) || rest.some((point) => !samePoint(point, first)));
}
