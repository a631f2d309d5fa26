import { expect, test } from "vitest";

import { squares } from "./squares";

test("a photo of 2.5 by 1.5 metres about its middle has three upright lines and one level one", () => {
  const homography = [
    [1 / 64, 0, -1.25],
    [0, -1 / 64, 0.75],
    [0, 0, 1],
  ];
  expect(squares(homography, 160, 96, 1)).toBe("M16,0 16,96M80,0 80,96M144,0 144,96M0,48 160,48");
  expect(squares(homography, 160, 96, 1.125)).toBe("M8,0 8,96M80,0 80,96M152,0 152,96M0,48 160,48");
});
