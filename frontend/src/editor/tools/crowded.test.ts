import { expect, test } from "vitest";

import { at, open } from "../testing/openEditor";
import { mapOf, rectangle, region } from "../testing/shapes";
import type { Point } from "../types";
import { handlesOf } from "./handles";
import type { Sketch } from "./tool";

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

test("a shape of thousands of vertices offers only the handle under the pointer, and a plain one all of its own", () => {
  const round = Array.from({ length: 5000 }, (_, index): Point => {
    const angle = (2 * Math.PI * index) / 5000;
    return [40 + 30 * Math.cos(angle), 40 + 30 * Math.sin(angle)];
  });
  const { editor, click } = open(mapOf(region("round", 1, round), region("plain", 2, rectangle(80, 10, 95, 30))));
  click([88, 20]);
  expect(handlesOf(editor.state)).toHaveLength(4);

  click([40, 40]);
  const sketches: Sketch[] = [];
  editor.sketched.listen((sketch) => sketches.push(sketch));
  editor.tool.hover(at([70.2, 40]));
  expect([editor.state.selection?.id, handlesOf(editor.state)]).toEqual(["round", []]);
  expect(sketches.map(({ anchor, points = [] }) => [anchor, ...points])).toEqual([[[70, 40]]]);
});
