/** Edits to the domains. Each takes a partition and returns one. */
import { clipToPhoto } from "../geometry/clip";
import type { Shape } from "../geometry/overlay";
import { boundsOf, frameOf } from "../geometry/plane";
import { regionBounds } from "../geometry/regions";
import type { MapDocument, Point, Size } from "../types";
import { rework } from "./rework";

export function paint(document: MapDocument, size: Size, outline: Point[], classId: number): MapDocument {
  return draw(document, clipToPhoto(outline, size), { classId, rank: 1 });
}

export function subtract(document: MapDocument, size: Size, outline: Point[]): MapDocument {
  return draw(document, clipToPhoto(outline, size), { classId: 0, rank: 1, erases: true });
}

export function fillRest(document: MapDocument, size: Size, classId: number): MapDocument {
  return draw(document, frameOf(size), { classId, rank: -1 });
}

/** The region merges with any neighbour of its new domain. */
export function reassignRegion(document: MapDocument, id: string, classId: number): MapDocument {
  const target = document.regions.find((region) => region.id === id);
  if (!target || target.class_id === classId) return document;
  return rework(document, { zone: regionBounds(target), alter: (region) => (region === target ? { classId } : null) });
}

export function deleteRegion(document: MapDocument, id: string): MapDocument {
  return { ...document, regions: document.regions.filter((region) => region.id !== id) };
}

function draw(document: MapDocument, ring: Point[], shape: Omit<Shape, "rings">): MapDocument {
  if (ring.length < 3) return document;
  return rework(document, { zone: boundsOf(ring), added: { ...shape, rings: [ring], drawn: true } });
}
