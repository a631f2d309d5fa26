import { expect, test } from "vitest";

import { metreGrid } from "./metreGrid";

test("a photo of 2.5 by 1.5 metres about its middle has three upright lines and one level one", () => {
  const homography = [
    [1 / 64, 0, -1.25],
    [0, -1 / 64, 0.75],
    [0, 0, 1],
  ];
  expect(metreGrid(homography, 160, 96)).toBe("M16,0 16,96M80,0 80,96M144,0 144,96M0,48 160,48");
});
