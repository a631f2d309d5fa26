/** Edits to the domains. Each takes a partition and returns one. */
import { clipToPhoto } from "../geometry/clip";
import { frameOf } from "../geometry/plane";
import { regionBounds } from "../geometry/regions";
import type { MapDocument, Point, Region, Size } from "../types";
import { draw, rework } from "./rework";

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
  const alter = (region: Region) => (region === target ? { classId, rank: 1 } : null);
  return rework(document, { zone: regionBounds(target), alter });
}

export function deleteRegion(document: MapDocument, id: string): MapDocument {
  return { ...document, regions: document.regions.filter((region) => region.id !== id) };
}

/** With no region left, nothing remains that came from strokes or from another face. */
export function clearDomains(document: MapDocument): MapDocument {
  return { ...document, regions: [], assisted: undefined };
}
