/** Lays new ground into a map, through the editor's one overlay. */
import { newId } from "../document/ids";
import { reassignRegion } from "../document/regionEdits";
import { rework } from "../document/rework";
import type { Shape } from "../geometry/overlay";
import { boundsOf, boxesMeet, cornersOf, distance, edgesOf, pointKey } from "../geometry/plane";
import { orientedRings, regionArea, regionBounds, regionContains } from "../geometry/regions";
import type { MapDocument, Point, Region, Size } from "../types";
import { SETTINGS } from "./settings";
import { groundUnder, type Stroke } from "./Stroke";

export interface Patch {
  /** By class, with the inside on their left. */
  rings: Map<number, Point[][]>;
  /** The classes that the rings take ground from. All others keep their exact shape, except under a stroke. */
  yielding: Set<number>;
  strokes: Stroke[];
}

const RANKS = { yielding: 0, spread: 1, kept: 2, stroke: 3 };

export function patched(map: MapDocument, { rings, yielding, strokes }: Patch, size: Size): MapDocument {
  const shapes: Shape[] = [
    ...[...rings].map(([classId, rings]) => ({ classId, rings, rank: RANKS.spread })),
    ...strokes.map((stroke) => ({
      classId: stroke.classId,
      rings: [groundUnder(stroke, size)],
      rank: RANKS.stroke,
      drawn: true,
    })),
  ];
  const zone = boundsOf(shapes.flatMap((shape) => shape.rings.flat()));
  // An edit adds one shape at most, so each of these takes the place of a region that is there only to carry it.
  const carriers = new Map(
    shapes.map((shape): [Region, Partial<Shape>] => [
      { id: newId(), class_id: shape.classId, rings: [cornersOf(zone)] },
      { ...shape, isFresh: () => true },
    ]),
  );
  const alter = (region: Region) =>
    carriers.get(region) ?? { rank: yielding.has(region.class_id) ? RANKS.yielding : RANKS.kept };
  const result = rework({ ...map, regions: [...map.regions, ...carriers.keys()] }, { zone, alter });

  const before = new Set(map.regions);
  const speck = SETTINGS.speckShare * size.width * size.height;
  // A piece of a domain that was to keep its shape, such as a vein between two strokes, must be far smaller to go.
  const leastArea = ({ class_id: id }: Region) => speck / (yielding.has(id) || rings.has(id) ? 2 : 8);
  const isOffcut = (region: Region) =>
    !before.has(region) &&
    regionArea(region) < leastArea(region) &&
    !strokes.some((each) => each.classId === region.class_id && each.points.some((at) => regionContains(region, at)));
  return result.regions.filter(isOffcut).reduce(absorbed, result);
}

/** Gives a region to the neighbour with which it has the longest contact. */
function absorbed(map: MapDocument, offcut: Region): MapDocument {
  if (!map.regions.includes(offcut)) return map;
  const corners = new Set(offcut.rings.flat().map(pointKey));
  const contactWith = (region: Region) =>
    orientedRings(region)
      .flatMap(edgesOf)
      .filter((edge) => edge.every((end) => corners.has(pointKey(end))))
      .reduce((sum, edge) => sum + distance(...edge), 0);
  const [heir] = map.regions
    .filter((region) => region !== offcut && boxesMeet(regionBounds(region), regionBounds(offcut)))
    .map((region) => ({ region, contact: contactWith(region) }))
    .sort((a, b) => b.contact - a.contact);
  return heir?.contact ? reassignRegion(map, offcut.id, heir.region.class_id) : map;
}
