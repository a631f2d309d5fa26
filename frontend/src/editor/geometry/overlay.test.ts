import { expect, it } from "vitest";

import { rectangle } from "../testing/shapes";
import { overlay } from "./overlay";
import { signedArea } from "./plane";

it.each([
  [1, 2],
  [2, 1],
])("gives all of an overlap between equals to the last, round a hole too (%i, %i)", (first, last) => {
  const rings = { 1: [rectangle(0, 0, 60, 40)], 2: [rectangle(20, 10, 80, 30)] };
  const island = { classId: 3, rank: 1, rings: [rectangle(30, 15, 40, 25)] };
  const equals = [first, last].map((classId) => ({ classId, rank: 0, rings: rings[classId as 1 | 2], drawn: true }));

  const polygons = overlay([...equals, island]).polygons();

  const holed = polygons.filter((polygon) => polygon.rings.length > 1);
  expect(holed.map(({ classId, rings }) => [classId, ...rings.map(signedArea)])).toEqual([
    [last, last === 1 ? 2400 : 1200, -100],
  ]);
});
