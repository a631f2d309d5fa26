/** Seeded editing sessions that go looking for trouble: slivers, collinear points, near misses and self-crossings. */
import { addBox, addOutlinedObject, boxBetween, changeBox, deleteBox, shiftedBox } from "../document/boxEdits";
import { setOutline, startFrom } from "../document/faceEdits";
import { fillAt } from "../document/filling";
import { type History, record, redo, startHistory, undo } from "../document/history";
import { newId } from "../document/ids";
import { addMark } from "../document/markEdits";
import { deleteRegion, fillRest, paint, reassignRegion, subtract } from "../document/regionEdits";
import { removeVertex } from "../document/vertexEdits";
import { bandRound } from "../geometry/band";
import { between, boundsOf, cornersOf, cyclic, edgesOf, STEPS_PER_PIXEL } from "../geometry/plane";
import type { MapDocument, Point, Size } from "../types";
import { dragContact } from "./shapes";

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
  if (chance < 0.36) return record(history, cutAndFill(random, size, history.present));
  const edit = chance < 0.42 ? editBoxes : chance < 0.72 || history.present.regions.length === 0 ? draw : editRegion;
  return record(history, edit(random, size, history.present));
}

function draw(random: Random, size: Size, document: MapDocument): MapDocument {
  const chance = random.next();
  if (chance < 0.1) return fillRest(document, size, random.pick(CLASS_IDS));
  const path = randomOutline(random, size, document);
  const outline = random.next() < 0.2 ? bandRound(path.slice(0, 3), (random.next() * size.width) / 8) : path;
  return chance < 0.3 ? subtract(document, size, outline) : paint(document, size, outline, random.pick(CLASS_IDS));
}

function cutAndFill(random: Random, size: Size, document: MapDocument): MapDocument {
  const chance = random.next();
  const points = randomOutline(random, size, document);
  if (chance < 0.05) return startFrom(document, size, document, { width: size.width * 1.3, height: size.height });
  if (chance < 0.15)
    return setOutline(
      document,
      size,
      cornersOf([0, 0, size.width, size.height]).map((corner) => random.near(corner, size.width / 4)),
    );
  if (chance < 0.2) return setOutline(document, size, points);
  if (chance < 0.55) return addMark(document, size, { id: newId(), kind: "contact", points });
  return fillAt(document, size, random.pointIn(size), random.pick(CLASS_IDS));
}

function editRegion(random: Random, size: Size, document: MapDocument): MapDocument {
  const region = random.pick(document.regions);
  const edge = random.pick(region.rings.flatMap(edgesOf));
  const [vertex] = edge;
  const drag = (from: Point, to: Point) => dragContact(document, from, to, random.pick([0.01, size.width / 2]), size);
  return random.pick([
    () => drag(vertex, awkwardPoint(random, size, document)),
    () => drag(vertex, random.near(vertex, 3 / STEPS_PER_PIXEL)),
    () => drag(between(...edge, random.next()), awkwardPoint(random, size, document)),
    () => removeVertex(document, size, vertex),
    () => reassignRegion(document, region.id, random.pick(CLASS_IDS)),
    () => deleteRegion(document, region.id),
  ])();
}

function editBoxes(random: Random, size: Size, document: MapDocument): MapDocument {
  const box = boxBetween(awkwardPoint(random, size, document), awkwardPoint(random, size, document), size);
  if (random.next() < 0.2) return addOutlinedObject(document, size, randomOutline(random, size, document), 1);
  if (document.objects.length === 0 || random.next() < 0.4) return addBox(document, box, random.pick(CLASS_IDS));
  const object = random.pick(document.objects);
  if (object.outline) return deleteBox(document, object.id);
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
