/** Arithmetic on long arrays, in plain loops, which run many times faster than `map` and `reduce`. */

export function dotProduct(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index]! * b[index]!;
  return sum;
}

/** Changes `target`. */
export function addScaled(target: Float32Array, source: Float32Array, factor: number): void {
  for (let index = 0; index < target.length; index++) target[index]! += factor * source[index]!;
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
