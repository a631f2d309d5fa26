/** Turns a raster of classes into rings with few vertices. Both sides of a contact get the same ones. */
import { between, comparePoints, ontoPhoto } from "../geometry/plane";
import type { Point, Size } from "../types";
import type { Grid } from "./Grid";
import { SETTINGS } from "./settings";
import { simplified } from "../geometry/simplify";

const OFF_GRID = -1;
/** Each turns left from the one before. */
const HEADINGS: Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

type LabelAt = (x: number, y: number) => number;

/** By class, with the inside on their left. Class 0 is left out. Simplifying can make rings cross. */
export function traceRings(grid: Grid, labels: Uint8Array, photo: Size): Map<number, Point[][]> {
  const { width, height } = grid;
  const labelAt: LabelAt = (x, y) => (x < 0 || y < 0 || x >= width || y >= height ? OFF_GRID : labels[y * width + x]!);
  const toPhoto = ([x, y]: Point) => ontoPhoto([(x * photo.width) / width, (y * photo.height) / height], photo);
  const rings = new Map<number, Point[][]>();
  const topTraced = new Uint8Array(grid.count);
  for (let pixel = 0; pixel < grid.count; pixel++) {
    const label = labels[pixel]!;
    if (label === 0 || topTraced[pixel] || (pixel >= width && labels[pixel - width] === label)) continue;
    const corners = walkRound([pixel % width, Math.floor(pixel / width)], labelAt);
    corners.forEach(([x, y], index) => {
      if (corners[(index + 1) % corners.length]![0] > x) topTraced[y * width + x] = 1;
    });
    const ring = contactsOf(corners, grid, labelAt).flatMap((contact) => straightened(contact).slice(1));
    rings.set(label, [...(rings.get(label) ?? []), ring.map(toPhoto)]);
  }
  return rings;
}

/** The four pixels at a corner. The one at each index lies ahead and to the left of that heading. */
function around([x, y]: Point, labelAt: LabelAt): number[] {
  return [labelAt(x, y), labelAt(x - 1, y), labelAt(x - 1, y - 1), labelAt(x, y - 1)];
}

/** The pixel corners along a boundary, from the top edge of a pixel. */
function walkRound(start: Point, labelAt: LabelAt): Point[] {
  const label = labelAt(...start);
  const corners: Point[] = [];
  let [corner, heading] = [start, 0];
  do {
    corners.push(corner);
    corner = [corner[0] + HEADINGS[heading]![0], corner[1] + HEADINGS[heading]![1]];
    const pixels = around(corner, labelAt);
    if (pixels[heading] !== label) heading = (heading + 1) % 4;
    else if (pixels[(heading + 3) % 4] === label) heading = (heading + 3) % 4;
  } while (heading !== 0 || corner[0] !== start[0] || corner[1] !== start[1]);
  return corners;
}

/** Cuts a boundary where another meets it, and at the grid's own corners. An island is cut at its first corner. */
function contactsOf(corners: Point[], { width, height }: Grid, labelAt: LabelAt): Point[][] {
  const isJunction = (corner: Point) =>
    (corner[0] % width === 0 && corner[1] % height === 0) ||
    around(corner, labelAt).filter((label, index, pixels) => label !== pixels[(index + 1) % 4]).length > 2;
  const cuts = corners.flatMap((corner, index) => (isJunction(corner) ? [index] : []));
  if (cuts.length === 0) cuts.push(corners.indexOf(corners.reduce((a, b) => (precedes(b, a) ? b : a))));
  const twice = [...corners, ...corners];
  return cuts.map((cut, index) => twice.slice(cut, (cuts[index + 1] ?? cuts[0]! + corners.length) + 1));
}

/** Always worked in one direction, so that the result is the same from either side. */
function straightened(contact: Point[]): Point[] {
  const [first, last] = [contact[0]!, contact.at(-1)!];
  const isBackwards = precedes(last, first) || (!precedes(first, last) && precedes(contact.at(-2)!, contact[1]!));
  if (isBackwards) return straightened(contact.toReversed()).reverse();
  // The middles of pixel edges lie nearer to the true line than their ends do.
  const middles = contact.slice(1).map((corner, index) => between(contact[index]!, corner, 0.5));
  return simplified([first, ...middles, last], SETTINGS.tolerance);
}

function precedes(a: Point, b: Point): boolean {
  return comparePoints(a, b) < 0;
}
