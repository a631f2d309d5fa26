import { describe, expect, it } from "vitest";

import fixtures from "../../../../tests/fixtures/partitions.json";
import { distance, edgesOf, frameOf, nearestOnSegment, ringContains } from "../geometry/plane";
import { partitionFault } from "../testing/partitionFault";
import { CLASS_IDS, Random, randomOutline, randomSession, sizeFor } from "../testing/randomEdits";
import { areas, mapOf, regionAt } from "../testing/shapes";
import type { MapDocument, Point, Size } from "../types";
import { fillRest, paint } from "./regionEdits";

const cases = fixtures as unknown as (Size & { name: string; valid: boolean; document: MapDocument })[];
const seeds = Array.from({ length: 40 }, (_, seed) => seed);

describe("the cases shared with the server", () => {
  it.each(cases)("$name: valid is $valid", ({ document, valid, ...size }) => {
    expect(partitionFault(document, size) === null).toBe(valid);
  });

  it.each(cases.filter(({ valid }) => valid))("$name stays valid when edited", ({ document, ...size }) => {
    for (const seed of [1, 2, 3]) {
      for (const edited of randomSession(seed, 5, size, document)) expect(partitionFault(edited, size)).toBeNull();
    }
  });
});

describe.each(seeds)("random session %i", (seed) => {
  const size = sizeFor(seed);
  const lastOf = (steps: number) => [...randomSession(seed, steps)].at(-1) ?? mapOf();

  it("is a partition after every edit, undo and redo", () => {
    for (const document of randomSession(seed, 25)) expect(partitionFault(document, size)).toBeNull();
  });

  it("covers exactly the photo once the rest is filled", () => {
    const filled = Object.values(areas(fillRest(lastOf(25), size, 1))).flat();
    expect(filled.reduce((sum, area) => sum + area)).toBe(size.width * size.height);
  });

  it("takes the new domain inside a polygon, and keeps the old ones outside it", () => {
    const random = new Random(seed);
    const before = lastOf(15);
    const [outline, classId] = [randomOutline(random, size, before), random.pick(CLASS_IDS)];
    const after = paint(before, size, outline, classId);

    const edges = [outline, frameOf(size), ...before.regions.flatMap((region) => region.rings)].flatMap(edgesOf);
    const mayRoundAcross = (point: Point) =>
      edges.some(([a, b]) => distance(nearestOnSegment(a, b, point), point) < 0.1);
    const probes = Array.from({ length: 200 }, () => random.pointIn(size)).filter((point) => !mayRoundAcross(point));
    expect(probes.map((point) => regionAt(after, point)?.class_id)).toEqual(
      probes.map((point) => (ringContains(outline, point) ? classId : regionAt(before, point)?.class_id)),
    );
  });
});
