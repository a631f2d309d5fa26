import { describe, expect, test } from "vitest";
import { paint } from "../document/regionEdits";
import { between, distance, signedArea } from "../geometry/plane";
import { regionArea } from "../geometry/regions";
import { partitionFault } from "../testing/partitionFault";
import { Random } from "../testing/randomEdits";
import { areas, mapOf, rectangle, regionAt, ring } from "../testing/shapes";
import type { MapDocument, Point } from "../types";
import { type Stroke, StrokeMapper } from "./StrokeMapper";
import { madeUpFeatures } from "./testing/madeUpFeatures";

const SIZE = { width: 960, height: 720 };
const WHOLE = SIZE.width * SIZE.height;
const POD = { centre: [720, 200] as Point, radius: 90 };

/** One rock left of a slanting contact, another right of it, and a pod of a third in that. */
function rockAt([x, y]: Point): number {
  if (distance([x, y], POD.centre) < POD.radius) return 2;
  return x < 200 + y / 4 ? 0 : 1;
}

const FEATURES = madeUpFeatures(SIZE, rockAt);
const mapper = () => new StrokeMapper(FEATURES, SIZE);
const stroke = (classId: number, ...line: number[]): Stroke => ({ classId, points: ring(...line), width: 6 });
const classAt = (map: MapDocument, ...point: Point) => regionAt(map, point)?.class_id;
const mappedArea = (map: MapDocument) => map.regions.reduce((sum, region) => sum + regionArea(region), 0);
const drawn = (...shapes: [number, Point[]][]) =>
  shapes.reduce((map, [classId, outline]) => paint(map, SIZE, outline, classId), mapOf());

const [LEFT, RIGHT, IN_POD] = [
  stroke(1, 40, 300, 100, 320),
  stroke(2, 850, 600, 900, 640),
  stroke(3, 690, 200, 750, 200),
];

describe("on an empty map", () => {
  test("one stroke fills the face, and the rest of the document is kept", () => {
    const base = { ...mapOf(), marks: [] };
    const map = mapper().apply(base, [LEFT]);
    expect(areas(map)).toEqual({ 1: [WHOLE] });
    expect(map.marks).toBe(base.marks);
  });

  test("contacts follow the rock, not the midline between strokes, with few vertices", () => {
    const map = mapper().apply(mapOf(), [LEFT, RIGHT, IN_POD]);
    expect(map.regions).toHaveLength(3);
    for (const y of [20, 360, 700]) {
      expect([classAt(map, 190 + y / 4, y), classAt(map, 210 + y / 4, y)]).toEqual([1, 2]);
    }
    expect(areas(map)[3]![0]! / (Math.PI * POD.radius ** 2)).toBeCloseTo(1, 1);
    expect(map.regions.flatMap((region) => region.rings.flat()).length).toBeLessThan(80);
  });

  test("distance parts two domains that look the same", () => {
    const map = mapper().apply(mapOf(), [LEFT, stroke(2, 450, 40, 520, 60), stroke(4, 600, 660, 670, 680)]);
    expect([classAt(map, 400, 120), classAt(map, 700, 580)]).toEqual([2, 4]);
  });

  test("a stroke drawn over another replaces it", () => {
    const map = mapper().apply(mapOf(), [LEFT, RIGHT, { ...LEFT, classId: 4 }]);
    expect(Object.keys(areas(map))).toEqual(["2", "4"]);
  });

  test("the fill stops exactly at the outline", () => {
    const outline = ring(100, 100, 900, 50, 800, 700, 150, 600);
    const map = mapper().apply({ ...mapOf(), outline }, [stroke(1, 60, 300, 200, 320), stroke(2, 600, 500, 650, 540)]);
    expect(partitionFault(map, SIZE)).toBeNull();
    expect(mappedArea(map)).toBeCloseTo(signedArea(outline), -2);
    expect([classAt(map, 200, 500), classAt(map, 500, 200), classAt(map, 70, 302)]).toEqual([1, 2, undefined]);
  });

  test("strokes off the photo or outside the outline do nothing", () => {
    const base = { ...mapOf(), outline: rectangle(400, 0, 960, 720) };
    expect(mapper().apply(base, [LEFT, stroke(2, -90, -90, -50, -50), stroke(2)])).toBe(base);
  });
});

describe("on a draft that misses the pod", () => {
  const vein = ring(700, 0, 703, 0, 743, 720, 740, 720);
  const draft = drawn([2, rectangle(0, 0, 960, 650)], [1, ring(0, 0, 200, 0, 362.5, 650, 0, 650)], [5, vein]);
  const ofClass = (map: MapDocument, classId: number) => map.regions.filter((region) => region.class_id === classId);

  test("a stroke takes like rock up to its edge, and leaves the vein and the far contact as they were", () => {
    const map = mapper().apply(draft, [stroke(3, 650, 180, 690, 220)]);
    expect([classAt(map, 670, 150), classAt(map, 600, 200), classAt(map, 720, 320)]).toEqual([3, 2, 5]);
    expect(ofClass(map, 1)[0]).toBe(ofClass(draft, 1)[0]);
    expect(areas(map)[5]).toEqual([expect.closeTo(Math.abs(signedArea(vein)), -2)]);
    expect(mappedArea(map)).toBeCloseTo(mappedArea(draft), -2);
  });

  test("a stroke across the vein cuts it only under the stroke", () => {
    const map = mapper().apply(draft, [IN_POD]);
    expect([classAt(map, 712.5, 200), classAt(map, 713, 208), classAt(map, 780, 200)]).toEqual([3, 5, 3]);
  });

  test("a later stroke spreads round an earlier one, not over it", () => {
    const thin = { ...stroke(2, 660, 160, 670, 240), width: 1 };
    const map = mapper().apply(draft, [thin, stroke(3, 680, 130, 690, 270), stroke(3, 640, 180, 640, 220)]);
    expect([classAt(map, 665, 200), classAt(map, 661, 168), classAt(map, 685, 200)]).toEqual([2, 2, 3]);
  });

  test("a stroke that agrees with the draft changes nothing", () => {
    expect(new Set(mapper().apply(draft, [LEFT]).regions)).toEqual(new Set(draft.regions));
  });

  test("unmapped ground fills only once a stroke lies on it", () => {
    expect(classAt(mapper().apply(draft, [stroke(2, 500, 560, 500, 660)]), 800, 700)).toBeUndefined();
    const map = mapper().apply(draft, [LEFT, stroke(2, 500, 690, 560, 690)]);
    expect([classAt(map, 100, 700), classAt(map, 800, 700), classAt(map, 741, 710)]).toEqual([1, 2, 5]);
  });

  test("taking a stroke back gives what a fresh start would", () => {
    const used = mapper();
    used.apply(draft, [IN_POD, stroke(4, 40, 300, 100, 320)]);
    expect(areas(used.apply(draft, [IN_POD, RIGHT]))).toEqual(areas(mapper().apply(draft, [IN_POD, RIGHT])));
  });
});

test("random scribbles on noisy rock give a partition in which the last stroke holds its ground", () => {
  const noisy = new StrokeMapper(madeUpFeatures(SIZE, rockAt, 2), SIZE);
  for (let seed = 0; seed < 6; seed++) {
    const random = new Random(seed);
    const anywhere = (): Point => random.pointIn(SIZE);
    const scribble = (): Stroke => {
      const start = anywhere();
      const points = Array.from({ length: 1 + (seed % 4) }, () => between(start, anywhere(), 0.3));
      return { classId: 1 + random.below(4), points, width: 2 + 20 * random.next() };
    };
    const base =
      seed % 2
        ? mapOf()
        : drawn(...[1, 2, 3].map((id): [number, Point[]] => [id, Array.from({ length: 4 }, anywhere)]));
    const strokes = Array.from({ length: 5 }, scribble);
    const map = noisy.apply(base, strokes);
    const last = strokes.at(-1)!;
    expect(partitionFault(map, SIZE), `seed ${seed}`).toBeNull();
    expect(last.points.map((point) => classAt(map, ...point))).toEqual(last.points.map(() => last.classId));
    if (base.regions.length === 0) expect(mappedArea(map)).toBe(WHOLE);
  }
});

test("features that are cut short are refused", () => {
  for (const length of [0, 100]) expect(() => new StrokeMapper(FEATURES.slice(0, length), SIZE)).toThrow(/not whole/);
});
