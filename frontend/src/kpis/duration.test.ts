import { expect, test } from "vitest";

import { duration } from "./duration";

test.each([
  [null, "–"],
  [0.01, "36 s"],
  [0.5, "30 min"],
  [1, "1 h"],
  [30.26, "30.3 h"],
  [60, "2.5 days"],
])("%s hours read as %s", (hours, text) => expect(duration(hours)).toBe(text));
