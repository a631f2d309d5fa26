import { Random } from "../../testing/randomEdits";
import type { Point, Size } from "../../types";
import { FORMAT_VERSION } from "../features";
import { Grid } from "../Grid";

const [CELLS, PIXELS_PER_CELL, ROCKS] = [new Grid(48, 36), 3, 4];

/** The features of a photo in which each of four rocks, numbered from 0, has a look of its own, with some noise. */
export function madeUpFeatures(size: Size, rockAt: (point: Point) => number, noise = 0.3): ArrayBuffer {
  const random = new Random(1);
  const pixels = new Grid(CELLS.width * PIXELS_PER_CELL, CELLS.height * PIXELS_PER_CELL);
  const rocksOn = (grid: Grid) =>
    Array.from({ length: grid.count }, (_, square) => {
      const [x, y] = grid.centreOf(square);
      return rockAt([(x * size.width) / grid.width, (y * size.height) / grid.height]);
    });
  const rocks = rocksOn(CELLS);
  const channels = Array.from({ length: ROCKS }, (_, rock) => {
    const share = rocks.filter((each) => each === rock).length / rocks.length;
    return rocks.map((each) => 32 * (Number(each === rock) - share + noise * (random.next() - 0.5)));
  });
  const edges = [1, CELLS.width].map((step) => rocks.map((rock, cell) => (rock === rocks[cell - step] ? 4 : 64)));
  const colour = rocksOn(pixels).map((rock) => 60 * rock);
  const parts = [
    new Uint16Array([FORMAT_VERSION, CELLS.width, CELLS.height, ROCKS, PIXELS_PER_CELL]),
    new Float32Array(ROCKS).fill(1 / 32),
    new Int8Array(channels.flat()),
    new Uint8Array([...edges, colour, colour, colour].flat()),
  ];
  return new Uint8Array(parts.flatMap((part) => [...new Uint8Array(part.buffer)])).buffer;
}
