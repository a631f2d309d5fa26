import { expect, it } from "vitest";

import { paintDoubt } from "./doubt";

it("is clear where the model is sure, and denser the more it doubts", () => {
  const pixels = new Uint8ClampedArray([255, 166, 0].flatMap((grey) => [grey, grey, grey, 255]));
  paintDoubt(pixels);
  expect([pixels[3], pixels[7], pixels[11]]).toEqual([0, 127, 255]);
});
