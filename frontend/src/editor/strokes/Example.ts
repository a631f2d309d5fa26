/** A cell whose class is known. */
export interface Example {
  cell: number;
  classId: number;
  /** The variance of its error: the higher, the more readily other examples overrule it. */
  doubt: number;
  /** The stroke that it comes from, if any. */
  source?: object;
}

/** The places in the list of each stroke's examples. One that comes from no stroke is alone in its group. */
export function groupsOf(examples: Example[]): number[][] {
  const groups = new Map<object, number[]>();
  examples.forEach((example, place) => {
    const key = example.source ?? example;
    groups.set(key, [...(groups.get(key) ?? []), place]);
  });
  return [...groups.values()];
}
