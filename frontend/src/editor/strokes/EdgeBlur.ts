import type { Features } from "./features";
import { SETTINGS } from "./settings";

/** A blur that stops at the photo's edges: along rows and then columns, influence fades with each edge that it meets. */
export class EdgeBlur {
  private readonly passes: ((values: Float32Array) => Float32Array)[];

  constructor({ cells: { width, height }, edges }: Features) {
    this.passes = [passAlong(edges[0], 1, width), passAlong(edges[1], width, height)];
  }

  apply(values: Float32Array): Float32Array {
    return this.passes.reduce((blurred, pass) => pass(blurred), values);
  }
}

function passAlong(edges: Float32Array, stride: number, length: number): (values: Float32Array) => Float32Array {
  const carried = edges.map((edge, cell) =>
    Math.floor(cell / stride) % length === 0 ? 0 : Math.exp(-edge - 1 / SETTINGS.blurCells),
  );
  const gather = (values: Float32Array) => {
    const [before, after] = [values.slice(), new Float32Array(values.length)];
    for (let cell = stride; cell < values.length; cell++) before[cell]! += carried[cell]! * before[cell - stride]!;
    for (let cell = values.length - 1; cell >= stride; cell--) {
      after[cell - stride] = carried[cell]! * (values[cell]! + after[cell]!);
      before[cell - stride]! += after[cell - stride]!;
    }
    return before;
  };
  const totals = gather(new Float32Array(edges.length).fill(1));
  return (values) => {
    const sums = gather(values);
    for (let cell = 0; cell < sums.length; cell++) sums[cell]! /= totals[cell]!;
    return sums;
  };
}
