import { distance } from "../geometry/plane";
import type { MapDocument, Point } from "../types";
import type { Example } from "./Example";
import type { Grid } from "./Grid";
import { type Ground, spreadOver, UNMAPPED } from "./Ground";
import { patched } from "./patching";
import { SETTINGS } from "./settings";
import { absorbSpecks, byFrequency } from "./specks";
import type { Stroke } from "./Stroke";
import { traceRings } from "./tracing";

/** In pixels. It is more than simplifying can take back. */
const OVERLAP = 3;

/** The classes that a stroke lies on, as against those that it only crosses or grazes. */
export function classesUnder(ground: Ground, labels: Uint8Array, stroke: Stroke, outline?: Point[]): number[] {
  return byFrequency(ground.along(stroke, ground.pixels, outline).map((pixel) => labels[pixel]!))
    .filter(({ share }, place) => place === 0 || share >= SETTINGS.lyingShare)
    .map(({ value }) => value);
}

/** Spreads the last stroke's class over the like rock around it, but only into the domains that the stroke lies on. */
export function corrected(ground: Ground, map: MapDocument, strokes: Stroke[]): MapDocument {
  const stroke = strokes.at(-1)!;
  const { pixels, size } = ground;
  const current = ground.rasterise(map, pixels);
  const yielding = new Set(
    classesUnder(ground, current, stroke, map.outline).filter((id) => id !== stroke.classId && id !== UNMAPPED),
  );
  const taken = new Uint8Array(pixels.count);
  if (yielding.size > 0) {
    const examples = [...ground.examplesFrom(strokes), ...examplesFromMap(ground, map, stroke, yielding)];
    const [wanted, painted] = [ground.classify(examples, map.outline), ground.paint(strokes)];
    const gives = (pixel: number) => yielding.has(current[pixel]!);
    const follows = (pixel: number) => (painted[pixel]! || wanted[pixel]) === stroke.classId;
    const take = (pixel: number) => !taken[pixel] && Boolean((taken[pixel] = stroke.classId));
    const spread = pixels.flood(ground.along(stroke, pixels), (pixel) => gives(pixel) && follows(pixel) && take(pixel));
    // Reaching past a contact that stays leaves no sliver along it.
    grow(pixels, spread, (pixel) => !gives(pixel) && take(pixel));
    absorbSpecks(pixels, taken, painted);
  }
  // Earlier strokes are laid again where something spreads, since it may have reached their ground.
  const laid = yielding.size > 0 ? strokes : [stroke];
  return patched(map, { rings: traceRings(pixels, taken, size), yielding, strokes: laid }, size);
}

/** Cells from all over the map, except those that the stroke puts in doubt. */
function examplesFromMap(ground: Ground, map: MapDocument, stroke: Stroke, yielding: Set<number>): Example[] {
  const { cells } = ground;
  const labels = ground.rasterise(map, cells);
  const line = ground.along(stroke, cells).map((cell) => cells.centreOf(cell));
  const isNear = (cell: number) => line.some((point) => distance(point, cells.centreOf(cell)) < SETTINGS.doubtedCells);
  const classIds = byFrequency([...labels].filter((label) => label !== UNMAPPED));
  return classIds.flatMap(({ value: classId, share }) => {
    const own = [...labels.keys()].filter((cell) => labels[cell] === classId);
    return spreadOver(own, Math.max(SETTINGS.leastMapExamples, Math.round(share * SETTINGS.mapExamples)))
      .filter((cell) => !(yielding.has(classId) && isNear(cell)))
      .map((cell) => ({ cell, classId, doubt: SETTINGS.mapDoubt }));
  });
}

function grow(grid: Grid, area: number[], enter: (square: number) => boolean): void {
  for (let step = 0, front = area; step < OVERLAP; step++) {
    const next: number[] = [];
    for (const square of front) grid.forNeighbours(square, (neighbour) => enter(neighbour) && next.push(neighbour));
    front = next;
  }
}
