import RBush from "rbush";

import type { Box } from "../types";

interface Entry<T> {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
  item: T;
}

/** Finds the items whose bounds meet a box, edges included. */
export class BoxIndex<T> {
  private readonly tree = new RBush<Entry<T>>();

  constructor(items: readonly T[], boundsOf: (item: T) => Box) {
    this.tree.load(
      items.map((item) => {
        const [minX, minY, maxX, maxY] = boundsOf(item);
        return { minX, minY, maxX, maxY, item };
      }),
    );
  }

  meeting([minX, minY, maxX, maxY]: Box): T[] {
    return this.tree.search({ minX, minY, maxX, maxY }).map((entry) => entry.item);
  }
}
