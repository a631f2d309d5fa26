import { describe, expect, it } from "vitest";

import fixtures from "../../../../tests/fixtures/partitions.json";
import { bandRound } from "../geometry/band";
import { distance, edgesOf, frameOf, nearestOnSegment, ontoPhoto, ringContains, segmentsOf } from "../geometry/plane";
import { partitionFault } from "../testing/partitionFault";
import { CLASS_IDS, Random, randomOutline, randomSession, sizeFor } from "../testing/randomEdits";
import { areas, mapOf, regionAt } from "../testing/shapes";
import type { MapDocument, Point, Size } from "../types";
import { fillAt } from "./filling";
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
    const filled = Object.values(areas(fillRest({ ...lastOf(25), outline: undefined }, size, 1))).flat();
    expect(filled.reduce((sum, area) => sum + area)).toBe(size.width * size.height);
  });

  it("gives a tapped point the new domain, and keeps every other domain that was not under the tap", () => {
    const random = new Random(seed);
    const before = { ...lastOf(20), outline: undefined };
    const tap = random.pointIn(size);
    const after = fillAt(before, size, tap, 9);
    const edges = [before, after].flatMap(({ regions }) => regions.flatMap(({ rings }) => rings.flatMap(edgesOf)));
    const isClear = (point: Point) => edges.every(([a, b]) => distance(nearestOnSegment(a, b, point), point) > 0.1);
    const elsewhere = Array.from({ length: 200 }, () => random.pointIn(size)).filter(
      (point) => isClear(point) && regionAt(before, point) !== regionAt(before, tap),
    );
    const classes = (document: MapDocument) => elsewhere.map((point) => regionAt(document, point)?.class_id);
    if (isClear(tap)) expect([regionAt(after, tap)?.class_id, classes(after)]).toEqual([9, classes(before)]);
  });

  it("paints a band wherever its path is within half its width", () => {
    const random = new Random(seed);
    const photo = { width: 400, height: 300 };
    const start = random.pointIn(photo);
    const path = Array.from({ length: 1 + random.below(7) }, () => random.near(start, random.pick([3, 100])));
    const radius = 2 + random.below(40);
    const painted = paint(mapOf(), photo, bandRound(path, 2 * radius), 1);
    const reach = (point: Point) =>
      Math.min(
        ...[...path, ...segmentsOf(path).map(([a, b]) => nearestOnSegment(a, b, point))].map((near) =>
          distance(near, point),
        ),
      );
    const probes = Array.from({ length: 400 }, () => ontoPhoto(random.near(random.pick(path), 2 * radius), photo))
      .filter(([x, y]) => x % photo.width > 0 && y % photo.height > 0)
      .filter((point) => Math.abs(reach(point) - radius) > 0.05 * radius + 0.1);
    expect(probes.map((point) => !!regionAt(painted, point))).toEqual(probes.map((point) => reach(point) < radius));
  });

  it("takes the new domain inside a polygon, and keeps the old ones outside it", () => {
    const random = new Random(seed);
    const before = lastOf(15);
    const [outline, classId] = [randomOutline(random, size, before), random.pick(CLASS_IDS)];
    const after = paint(before, size, outline, classId);

    const face = before.outline ?? frameOf(size);
    const edges = [outline, face, ...before.regions.flatMap((region) => region.rings)].flatMap(edgesOf);
    const mayRoundAcross = (point: Point) =>
      edges.some(([a, b]) => distance(nearestOnSegment(a, b, point), point) < 0.1);
    const probes = Array.from({ length: 200 }, () => random.pointIn(size)).filter((point) => !mayRoundAcross(point));
    expect(probes.map((point) => regionAt(after, point)?.class_id)).toEqual(
      probes.map((point) =>
        ringContains(outline, point) && ringContains(face, point) ? classId : regionAt(before, point)?.class_id,
      ),
    );
  });
});
