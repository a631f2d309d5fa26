import type { Grid } from "./Grid";
import { SETTINGS } from "./settings";

/** Gives each small island to the class that surrounds most of it, unless a pixel of it is held. Changes `labels`. */
export function absorbSpecks(grid: Grid, labels: Uint8Array, held: Uint8Array): void {
  const seen = new Uint8Array(grid.count);
  for (let start = 0; start < grid.count; start++) {
    if (seen[start]) continue;
    const label = labels[start]!;
    const island = grid.flood(
      [start],
      (pixel) => !seen[pixel] && labels[pixel] === label && Boolean((seen[pixel] = 1)),
    );
    if (island.length >= SETTINGS.speckShare * grid.count || island.some((pixel) => held[pixel])) continue;
    const around: number[] = [];
    for (const pixel of island) {
      grid.forNeighbours(pixel, (other) => labels[other] !== label && around.push(labels[other]!));
    }
    const heir = byFrequency(around)[0]?.value ?? label;
    for (const pixel of island) labels[pixel] = heir;
  }
}

/** The commonest first. */
export function byFrequency(values: number[]): { value: number; share: number }[] {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts]
    .map(([value, count]) => ({ value, share: count / values.length }))
    .sort((a, b) => b.share - a.share);
}
