/** Arithmetic on long arrays, in plain loops, which run many times faster than `map` and `reduce`. */

export function dotProduct(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index]! * b[index]!;
  return sum;
}

/** Four at a time, since writing the sums costs more than the arithmetic. */
export function weightedSum(arrays: Float32Array[], weights: number[], offset = 0): Float32Array {
  const sum = new Float32Array(arrays[0]!.length).fill(offset);
  for (let first = 0; first < arrays.length; first += 4) {
    const [a = sum, b = a, c = a, d = a] = arrays.slice(first);
    const [p = 0, q = 0, r = 0, s = 0] = weights.slice(first);
    for (let index = 0; index < sum.length; index++) {
      sum[index]! += p * a[index]! + q * b[index]! + r * c[index]! + s * d[index]!;
    }
  }
  return sum;
}

/** Solves a symmetric, positive definite system for each right-hand side, by Cholesky's method. */
export function solve(matrix: number[][], sides: number[][]): number[][] {
  const lower = matrix.map(() => new Float64Array(matrix.length));
  const remainder = (value: number, a: ArrayLike<number>, b: ArrayLike<number>, count: number) => {
    for (let index = 0; index < count; index++) value -= a[index]! * b[index]!;
    return value;
  };
  lower.forEach((row, i) => {
    for (let j = 0; j < i; j++) row[j] = remainder(matrix[i]![j]!, row, lower[j]!, j) / lower[j]![j]!;
    row[i] = Math.sqrt(remainder(matrix[i]![i]!, row, row, i));
  });
  return sides.map((side) => {
    const solution = [...side];
    lower.forEach((row, i) => (solution[i] = remainder(solution[i]!, row, solution, i) / row[i]!));
    for (let i = lower.length - 1; i >= 0; i--) {
      solution[i]! /= lower[i]![i]!;
      for (let j = 0; j < i; j++) solution[j]! -= lower[i]![j]! * solution[i]!;
    }
    return solution;
  });
}

export function product(a: Float32Array, b: Float32Array): Float32Array {
  const result = new Float32Array(a.length);
  for (let index = 0; index < a.length; index++) result[index] = a[index]! * b[index]!;
  return result;
}
