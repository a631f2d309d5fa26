/** Shorthand for writing and reading small maps in tests. */
import { pull, takeHold } from "../document/vertexEdits";
import { cornersOf } from "../geometry/plane";
import { regionArea, regionContains } from "../geometry/regions";
import { nearestAnchor } from "../geometry/snapping";
import type { Box, MapDocument, Point, Region } from "../types";

export const SIZE = { width: 100, height: 80 };

export function rectangle(...box: Box): Point[] {
  return cornersOf(box);
}

/** A ring from x, y, x, y and so on. */
export function ring(...values: number[]): Point[] {
  return values.flatMap((x, index): Point[] => (index % 2 ? [] : [[x, values[index + 1] ?? NaN]]));
}

export function region(id: string, classId: number, ...rings: Point[][]): Region {
  return { id, class_id: classId, rings };
}

export function mapOf(...regions: Region[]): MapDocument {
  return { regions, objects: [] };
}

export const HALVES = mapOf(region("left", 1, rectangle(0, 0, 50, 80)), region("right", 2, rectangle(50, 0, 100, 80)));

/** The areas of the regions of each class, largest first. */
export function areas({ regions }: MapDocument): Record<number, number[]> {
  const byClass: Record<number, number[]> = {};
  for (const each of regions.toSorted((a, b) => regionArea(b) - regionArea(a))) {
    (byClass[each.class_id] ??= []).push(regionArea(each));
  }
  return byClass;
}

export function regionAt({ regions }: MapDocument, point: Point): Region | undefined {
  return regions.find((each) => regionContains(each, point));
}

/** Drags the contact that passes through a point. Vertices within `radius` along it follow. */
export function dragContact(document: MapDocument, from: Point, to: Point, radius = 1, size = SIZE): MapDocument {
  const held = nearestAnchor({ rings: document.regions.flatMap(({ rings }) => rings) }, from, 0.1);
  return held ? pull(document, size, takeHold(document, held, radius), to) : document;
}
