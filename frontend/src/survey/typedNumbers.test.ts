import { expect, test } from "vitest";

import { numberIn } from "./typedNumbers";

test("a number is read with either decimal mark", () => {
  expect(["8651234.321", " 8651234,321 ", "-4,5", "0,125", "12"].map(numberIn)).toEqual([
    8651234.321, 8651234.321, -4.5, 0.125, 12,
  ]);
});

test("what could hold thousands is not guessed at", () => {
  for (const text of ["4,120", "8,651,234.321", "8.651.234", "", "12 m"]) expect(numberIn(text), text).toBeUndefined();
});
