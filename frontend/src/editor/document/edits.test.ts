import { describe, expect, it } from "vitest";

import { partitionFault } from "../testing/partitionFault";
import { areas, dragContact, HALVES, mapOf, rectangle, region, regionAt, ring, SIZE } from "../testing/shapes";
import type { MapDocument, Point } from "../types";
import { addBox, changeBox, shiftedBox } from "./boxEdits";
import { deleteRegion, fillRest, paint, reassignRegion, subtract } from "./regionEdits";
import { removeVertex } from "./vertexEdits";

describe("a polygon", () => {
  it("cuts the older regions, which keep their ids", () => {
    const map = paint(HALVES, SIZE, rectangle(40, 10, 60, 20), 3);
    expect(areas(map)).toEqual({ 1: [3900], 2: [3900], 3: [200] });
    expect(regionAt(map, [5, 5])?.id).toBe("left");
  });

  it("leaves a split region's id with its larger piece", () => {
    const map = paint(HALVES, SIZE, rectangle(10, -5, 20, 90), 3);
    expect(areas(map)[1]).toEqual([2400, 800]);
    expect(regionAt(map, [30, 5])?.id).toBe("left");
  });

  it("merges with a region of its own domain", () => {
    expect(areas(paint(HALVES, SIZE, rectangle(40, 10, 60, 20), 1))).toEqual({ 1: [4100], 2: [3900] });
  });

  it("covers both lobes where it crosses itself", () => {
    expect(areas(paint(mapOf(), SIZE, ring(0, 0, 20, 20, 20, 0, 0, 20), 1))).toEqual({ 1: [100, 100] });
  });

  it("is clipped to the photo without bending its edges", () => {
    expect(areas(paint(mapOf(), SIZE, ring(-20, 0, 20, 0, 20, 40), 1))).toEqual({ 1: [600] });
  });

  it.each([
    ["off the photo", rectangle(-20, 0, -10, 10)],
    ["with no area", ring(10, 10, 20, 20, 30, 30)],
    ["inside a region of its domain", rectangle(10, 10, 20, 20)],
  ])("%s changes nothing", (_, outline) => {
    expect(paint(HALVES, SIZE, outline, 1)).toBe(HALVES);
  });

  it("subtracts a real hole", () => {
    const map = subtract(HALVES, SIZE, rectangle(10, 10, 20, 20));
    expect(regionAt(map, [5, 5])?.rings).toHaveLength(2);
    expect(regionAt(map, [15, 15])).toBeUndefined();
  });
});

describe("rounding", () => {
  it("leaves the regions away from an edit as they are", () => {
    expect(paint(HALVES, SIZE, rectangle(10, 10, 20, 20), 3).regions).toContain(regionAt(HALVES, [80, 20]));
  });

  it("follows a cut edge to the regions beside it, however far from the cut", () => {
    const beside = region("beside", 2, ring(60, 1.0625, 70, 5, 60, 5));
    const steep = mapOf(region("slope", 1, ring(0, 0, 100, 0, 100, 1.0625, 0, 1)), beside);
    const map = paint(steep, SIZE, rectangle(52, 0.5, 54, 3), 3);
    expect(partitionFault(steep, SIZE)).toBeNull();
    expect(partitionFault(map, SIZE)).toBeNull();
  });
});

describe("a hole that touches its outline", () => {
  const pinched = region("pinched", 1, ring(0, 0, 50, 0, 50, 40, 50, 80, 0, 80), ring(50, 40, 30, 30, 30, 50));
  const upper = region("upper", 2, rectangle(50, 0, 100, 40));
  const map = mapOf(pinched, upper, region("lower", 3, rectangle(50, 40, 100, 80)));

  it("stays as it is when a neighbour is cut", () => {
    expect(paint(map, SIZE, rectangle(70, 10, 80, 20), 3).regions).toContain(pinched);
  });

  it("stays as it is when a neighbour is deleted", () => {
    expect(deleteRegion(map, "lower").regions).toEqual([pinched, upper]);
  });
});

describe("filling and reassigning", () => {
  it("fills gaps and holes, and nothing else", () => {
    const map = mapOf(region("a", 1, rectangle(0, 0, 50, 80), rectangle(10, 10, 20, 20)));
    expect(areas(fillRest(map, SIZE, 2))).toEqual({ 1: [3900], 2: [4000, 100] });
    expect(fillRest(HALVES, SIZE, 3)).toBe(HALVES);
  });

  it("merges a reassigned region with its neighbour", () => {
    expect(areas(reassignRegion(HALVES, "left", 2))).toEqual({ 2: [8000] });
  });
});

describe("a contact", () => {
  const bent = dragContact(HALVES, [50, 40], [60, 40]);

  it("gains a vertex on both sides", () => {
    expect(areas(bent)).toEqual({ 1: [4400], 2: [3600] });
  });

  it("moves on both sides", () => {
    expect(areas(dragContact(bent, [60, 40], [30, 40]))).toEqual({ 1: [3200], 2: [4800] });
  });

  it("bends near the pointer where it has many vertices, and stays put where contacts meet", () => {
    const contact = [0, 30, 35, 40, 45, 50, 80].map((y): Point => [50, y]);
    const [left, right] = [ring(0, 80, 0, 0), ring(100, 45, 100, 0)];
    const dense = mapOf(
      region("left", 1, [...contact, ...left]),
      region("upper", 2, [...contact.slice(0, 5), ...right]),
      region("lower", 3, [...contact.slice(4), ...ring(100, 80, 100, 45)]),
    );
    const pulled = dragContact(dense, [50, 40], [58, 40], 10);
    expect(regionAt(pulled, [5, 5])?.rings[0]).toEqual(expect.arrayContaining(ring(50, 30, 54, 35, 58, 40, 50, 45)));
    expect(areas(pulled)).toEqual({ 1: [4060], 2: [2190], 3: [1750] });
  });

  it("loses a vertex on both sides", () => {
    expect(areas(removeVertex(bent, SIZE, [60, 40]))).toEqual(areas(HALVES));
  });

  it("opens no gap when a junction of three regions is removed", () => {
    const map = removeVertex(paint(HALVES, SIZE, rectangle(50, 30, 110, 90), 3), SIZE, [50, 30]);
    expect(areas(map)).toEqual({ 1: [4000], 2: [750], 3: [3250] });
  });

  it("cuts a region that it is dragged into", () => {
    const map = mapOf(region("a", 1, ring(0, 0, 10, 20, 0, 40)), region("b", 2, rectangle(20, 0, 60, 40)));
    expect(areas(dragContact(map, [10, 20], [40, 20]))).toEqual({ 1: [800], 2: [1400] });
  });
});

describe("a box", () => {
  const map: MapDocument = { regions: [], objects: [{ id: "lamp", class_id: 1, box: [10, 10, 30, 20], score: 0.8 }] };

  it("loses the model's score once it is changed, and only then", () => {
    expect(changeBox(map, "lamp", { class_id: 2 }).objects).toStrictEqual([
      { id: "lamp", class_id: 2, box: [10, 10, 30, 20] },
    ]);
    expect(changeBox(map, "lamp", { class_id: 1, box: [10, 10, 30, 20] })).toBe(map);
  });

  it("is never flat", () => {
    expect(addBox(map, [5, 5, 5, 9], 1)).toBe(map);
    expect(changeBox(map, "lamp", { box: [5, 5, 9, 5] })).toBe(map);
  });

  it("stops at the border, whole", () => {
    expect(shiftedBox([10, 10, 30, 20], [500, -500], SIZE)).toEqual([80, 0, 100, 10]);
  });
});
