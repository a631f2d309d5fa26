import { describe, expect, test } from "vitest";

import { METRE } from "../../ui/units";
import { bandRound } from "../geometry/band";
import { SETTINGS, open } from "../testing/openEditor";
import { areas, HALVES, mapOf, rectangle, region, ring, SIZE } from "../testing/shapes";
import type { Homography, Point } from "../types";
import { lengthOf, squareMetres, toMetres } from "./metres";
import { regionsOnFace } from "./onFace";
import { scaleBarAt } from "./scaleBar";
import { veinWidths } from "./widths";

/** A face seen from one side: a pixel at the right of the photo covers far more rock than one at the left. */
const [METRES_A_PIXEL, SLANT] = [0.04, 0.004];
const OBLIQUE: Homography = [
  [METRES_A_PIXEL, 0, 0],
  [0, -METRES_A_PIXEL, 0],
  [-SLANT, 0, 1],
];

/** Where the camera sees a point of the face, given in metres right of and below the photo's corner. */
function seen([right, down]: Point): Point {
  const depth = METRES_A_PIXEL + SLANT * right;
  return [right / depth, down / depth];
}
const body = (...rings: Point[][]) => region("body", 1, ...rings.map((each) => each.map(seen)));
const VEIN = body(bandRound(ring(1, 0.3, 2.5, 1.5, 3, 3), 0.2));

describe("under perspective", () => {
  test("a square metre is one wherever it lies, and a hole is left out", () => {
    expect(squareMetres(OBLIQUE, body(rectangle(0, 0, 1, 1)))).toBeCloseTo(1, 9);
    expect(squareMetres(OBLIQUE, body(rectangle(4, 1, 5, 2)))).toBeCloseTo(1, 9);
    expect(squareMetres(OBLIQUE, body(rectangle(1, 0, 4, 3), rectangle(2, 1, 3, 2)))).toBeCloseTo(8, 9);
  });

  test.each([
    { unit: METRE, stated: [0.5, 1] },
    { unit: { symbol: "ft", metres: 0.3048 } as const, stated: [2, 5] },
  ])("the scale bar covers the length in $unit.symbol that it states, wherever it lies", ({ unit, stated }) => {
    const bars = [15, 85].map((x) => ({ x, ...scaleBarAt(OBLIQUE, unit, [x, 0], 20) }));
    expect(bars.map(({ units }) => units)).toEqual(stated);
    for (const { x, units, pixels } of bars) {
      expect(lengthOf(OBLIQUE, ring(x - pixels / 2, 0, x + pixels / 2, 0))).toBeCloseTo(units * unit.metres, 5);
    }
  });

  test("a bent, slanting vein is measured square to its walls", () => {
    const { median, least, most } = veinWidths(OBLIQUE, [VEIN]) ?? {};
    for (const width of [median, least, most]) expect(width).toBeCloseTo(0.2, 2);
  });

  test("a vein that swells gives its range", () => {
    const widths = veinWidths(OBLIQUE, [body(ring(1, 0, 1.1, 0, 1.3, 4, 1, 4))]);
    expect([widths?.least, widths?.median, widths?.most].map((each) => each?.toFixed(1))).toEqual([
      "0.1",
      "0.2",
      "0.3",
    ]);
  });

  test("wall rock has no width, even with a sliver of it elsewhere", () => {
    expect(veinWidths(OBLIQUE, [body(rectangle(0, 0, 2, 3)), body(rectangle(4, 0, 4.1, 3))])).toBeNull();
  });

  test("a pixel past the horizon has no place on the face", () => {
    expect(toMetres(OBLIQUE, [300, 0])).toEqual([NaN, NaN]);
  });
});

test("a new survey changes the area of a region that was measured before", () => {
  const square = region("square", 1, rectangle(0, 0, 10, 10));
  const flat = (size: number): Homography => [
    [size, 0, 0],
    [0, -size, 0],
    [0, 0, 1],
  ];
  expect([squareMetres(flat(1), square), squareMetres(flat(2), square)]).toEqual([100, 400]);
});

test("what a map holds outside its outline is not measured", () => {
  const regions = regionsOnFace({ ...HALVES, outline: rectangle(40, 10, 70, 20) }, SIZE);
  expect(areas(mapOf(...regions))).toEqual({ 1: [100], 2: [200] });
  expect(regionsOnFace({ ...HALVES, outline: rectangle(0, 0, 100, 80) }, SIZE)).toBe(HALVES.regions);
});

test("a tap measures across a vein and a drag from point to point, on a map that cannot be changed", () => {
  const { editor, saved, click, drag, use } = open(mapOf(VEIN));
  editor.configure({ ...SETTINGS, scale: OBLIQUE, readOnly: true });
  use("measure");
  click(seen([1.75, 0.9]));
  expect(editor.state.measured).toBeCloseTo(0.2, 3);
  drag(seen([0.5, 1]), seen([4.5, 4]));
  expect(editor.state.measured).toBeCloseTo(5, 1);
  expect(saved).toEqual([]);

  editor.configure(SETTINGS);
  expect([editor.state.tool, editor.state.measured]).toEqual(["select", null]);
});
