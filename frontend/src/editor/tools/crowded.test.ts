import { expect, test } from "vitest";

import { open } from "../testing/openEditor";
import { mapOf, rectangle, region } from "../testing/shapes";

test("among thousands of shapes, dragging a vertex remakes only those that share it", () => {
  const cells = Array.from({ length: 2000 }, (_, index) => {
    const [x, y] = [2 * (index % 50), 2 * Math.floor(index / 50)];
    return region(`cell ${index}`, 1 + (index % 3), rectangle(x, y, x + 2, y + 2));
  });
  const { use, click, drag, map } = open(mapOf(...cells));
  use("select");
  click([51, 41]);
  drag([50, 40], [50.5, 40.5]);
  const before = new Set(cells);
  expect(map().regions).toHaveLength(2000);
  expect(map().regions.filter((each) => !before.has(each))).toHaveLength(4);
});
