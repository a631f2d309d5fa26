/** The one way in which regions change shape: an overlay of the edit with those that it can reach, within the outline. */
import { BoxIndex } from "../geometry/BoxIndex";
import { overlay, type Shape } from "../geometry/overlay";
import { boundsOf } from "../geometry/plane";
import type { Polygon } from "../geometry/polygons";
import { hasRings, orientedRings, regionBounds } from "../geometry/regions";
import type { Box, MapDocument, Point, Region } from "../types";
import { newId } from "./ids";

interface RegionShape extends Shape {
  region?: Region;
}

interface Edit {
  /** Holds all the ground that may change hands. */
  zone: Box;
  added?: Shape;
  /** What differs for a region. Left alone, it has rank 0. */
  alter?: (region: Region) => Partial<Shape> | null;
}

/** Regions that come out as they went in keep their identity, and so does the document if all do. */
export function rework(document: MapDocument, { zone, added, alter }: Edit): MapDocument {
  const index = new BoxIndex(document.regions, regionBounds);
  const involved = new Set(index.meeting(zone));
  const { outline } = document;
  const bounds = outline ? [{ rings: [outline], classId: 0, rank: 0, drawn: true, confines: true }] : [];
  for (;;) {
    const shapes = [...involved].map((region): RegionShape => ({
      region,
      rings: orientedRings(region),
      classId: region.class_id,
      rank: 0,
      ...alter?.(region),
    }));
    const { changed, polygons } = overlay<RegionShape>([...shapes, ...(added ? [added] : []), ...bounds]);

    // An edge that is cut inside the zone bends along its whole length, which concerns whatever lies beside it.
    for (const box of changed) for (const region of index.meeting(box)) involved.add(region);
    if (involved.size === shapes.length) return replace(document, involved, toRegions(polygons()));
  }
}

/** Adds a ring that is on the grid and on the photo. */
export function draw(document: MapDocument, ring: Point[], shape: Omit<Shape, "rings">): MapDocument {
  if (ring.length < 3) return document;
  return rework(document, { zone: boundsOf(ring), added: { ...shape, rings: [ring], drawn: true } });
}

/** The largest piece of a region inherits its id. Where regions merge, the one that was edited keeps its own. */
function toRegions(polygons: Polygon<RegionShape>[]): Region[] {
  const inherited = new Set<Region>();
  return polygons.map(({ rings, classId, shapes }) => {
    const parent = [...shapes]
      .sort((a, b) => b.rank - a.rank)
      .map((shape) => shape.region)
      .find((region) => region && !inherited.has(region));
    if (parent) inherited.add(parent);
    if (parent?.class_id === classId && hasRings(parent, rings)) return parent;
    return { id: parent?.id ?? newId(), class_id: classId, rings };
  });
}

function replace(document: MapDocument, old: Set<Region>, regions: Region[]): MapDocument {
  const added = regions.filter((region) => !old.has(region));
  if (added.length === 0 && regions.length === old.size) return document;
  const surviving = new Set(regions);
  const kept = document.regions.filter((region) => !old.has(region) || surviving.has(region));
  return { ...document, regions: [...kept, ...added] };
}
