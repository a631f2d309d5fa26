/** Seeded editing sessions that go looking for trouble: slivers, collinear points, near misses and self-crossings. */
import { addBox, boxBetween, changeBox, deleteBox, shiftedBox } from "../document/boxEdits";
import { type History, record, redo, startHistory, undo } from "../document/history";
import { deleteRegion, fillRest, paint, reassignRegion, subtract } from "../document/regionEdits";
import { insertVertex, moveVertex, removeVertex } from "../document/vertexEdits";
import { between, boundsOf, cornersOf, cyclic, edgesOf, STEPS_PER_PIXEL } from "../geometry/plane";
import type { MapDocument, Point, Size } from "../types";

export const CLASS_IDS = [1, 2, 3];

/** On the small ones, nearly every crossing rounds onto something else. The largest tries the arithmetic. */
const SIZES: Size[] = [
  { width: 1, height: 1 },
  { width: 4, height: 3 },
  { width: 64, height: 48 },
  { width: 4000, height: 3000 },
  { width: 65000, height: 40000 },
];

export class Random {
  constructor(private seed: number) {}

  /** In [0, 1), by Mulberry32. */
  next(): number {
    this.seed = (this.seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.seed ^ (this.seed >>> 15), 1 | this.seed);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  pick<T>(items: readonly T[]): T {
    return cyclic(items, this.below(items.length));
  }

  pointIn({ width, height }: Size): Point {
    return [this.next() * width, this.next() * height];
  }

  near([x, y]: Point, radius: number): Point {
    return [x + (2 * this.next() - 1) * radius, y + (2 * this.next() - 1) * radius];
  }
}

export function sizeFor(seed: number): Size {
  return cyclic(SIZES, seed);
}

/** The document after each of a number of edits, undos and redos. */
export function* randomSession(
  seed: number,
  steps: number,
  size = sizeFor(seed),
  start: MapDocument = { regions: [], objects: [] },
): Generator<MapDocument> {
  const random = new Random(seed);
  let history = startHistory(start);
  for (let step = 0; step < steps; step++) {
    history = randomStep(random, size, history);
    yield history.present;
  }
}

export function randomOutline(random: Random, size: Size, document: MapDocument): Point[] {
  const point = () => awkwardPoint(random, size, document);
  const several = (make: () => Point) => Array.from({ length: 3 + random.below(6) }, make);
  const [a, b] = [point(), point()];
  return random.pick([
    () => several(point),
    () => several(point),
    () => several(() => random.near(a, size.width / 8)),
    () => several(() => random.near(a, 4 / STEPS_PER_PIXEL)),
    () => several(() => random.near(between(a, b, random.next()), random.below(3) / STEPS_PER_PIXEL)),
    () => cornersOf(boundsOf([a, b])),
  ])();
}

function randomStep(random: Random, size: Size, history: History): History {
  const chance = random.next();
  if (chance < 0.08) return undo(history);
  if (chance < 0.16) return redo(history);
  const edit = chance < 0.24 ? editBoxes : chance < 0.6 || history.present.regions.length === 0 ? draw : editRegion;
  return record(history, edit(random, size, history.present));
}

function draw(random: Random, size: Size, document: MapDocument): MapDocument {
  const chance = random.next();
  if (chance < 0.1) return fillRest(document, size, random.pick(CLASS_IDS));
  const outline = randomOutline(random, size, document);
  return chance < 0.3 ? subtract(document, size, outline) : paint(document, size, outline, random.pick(CLASS_IDS));
}

function editRegion(random: Random, size: Size, document: MapDocument): MapDocument {
  const region = random.pick(document.regions);
  const edge = random.pick(region.rings.flatMap(edgesOf));
  const [vertex] = edge;
  return random.pick([
    () => moveVertex(document, size, vertex, awkwardPoint(random, size, document)),
    () => moveVertex(document, size, vertex, random.near(vertex, 3 / STEPS_PER_PIXEL)),
    () => insertVertex(document, size, edge, awkwardPoint(random, size, document)),
    () => removeVertex(document, size, vertex),
    () => reassignRegion(document, region.id, random.pick(CLASS_IDS)),
    () => deleteRegion(document, region.id),
  ])();
}

function editBoxes(random: Random, size: Size, document: MapDocument): MapDocument {
  const box = boxBetween(awkwardPoint(random, size, document), awkwardPoint(random, size, document), size);
  if (document.objects.length === 0 || random.next() < 0.4) return addBox(document, box, random.pick(CLASS_IDS));
  const object = random.pick(document.objects);
  return random.pick([
    () => changeBox(document, object.id, { box }),
    () => changeBox(document, object.id, { box: shiftedBox(object.box, random.near([0, 0], size.width), size) }),
    () => deleteBox(document, object.id),
  ])();
}

function awkwardPoint(random: Random, size: Size, { regions }: MapDocument): Point {
  const { width, height } = size;
  if (regions.length === 0 || random.next() < 0.4) {
    return random.pick<() => Point>([
      () => random.pointIn(size),
      () => random.near([width / 2, height / 2], width * 0.7),
      () => [(random.below(5) * width) / 4, (random.below(5) * height) / 4],
    ])();
  }
  const [from, to] = random.pick(edgesOf(random.pick(random.pick(regions).rings)));
  const onLine = between(from, to, random.pick([0, 0, 0.5, 2, random.next()]));
  return random.near(onLine, random.pick([0, 0, 1, 2]) / STEPS_PER_PIXEL);
}
