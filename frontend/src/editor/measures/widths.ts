/** Widths in the plane of the face. They are apparent: a vein that meets the face obliquely is truly narrower. */
import { between, cross, cyclic, distance, edgesOf, signedArea } from "../geometry/plane";
import type { Homography, Point, Region } from "../types";
import { enclosedArea, lengthOf, measuredOnce, squareMetres } from "./metres";

const SOUNDINGS = 48;
/** A body reads as a vein when it is this many times as long as it is wide. */
const SLENDERNESS = 5;
/** Of one domain. Past these come specks, of which a draft can have thousands. */
const LARGEST_PIECES = 8;
const DIRECTIONS = 180;

export interface Widths {
  median: number;
  /** The 20th and 80th percentiles, since the tips of a vein would make the extremes meaningless. */
  least: number;
  most: number;
}

/** Null unless most of the domain's area is in long, narrow bodies. */
export function veinWidths(scale: Homography, regions: Region[]): Widths | null {
  const areaOf = (some: Region[]) => some.reduce((sum, region) => sum + squareMetres(scale, region), 0);
  const veins = regions
    .toSorted((a, b) => squareMetres(scale, b) - squareMetres(scale, a))
    .slice(0, LARGEST_PIECES)
    .filter((region) => soundingsOf(scale, region).length > 0);
  if (!(areaOf(veins) > areaOf(regions) / 2)) return null;
  const soundings = veins.flatMap((region) => soundingsOf(scale, region));
  return { median: quantile(soundings, 0.5), least: quantile(soundings, 0.2), most: quantile(soundings, 0.8) };
}

/** The shortest line across a region through a point of it, in pixels. */
export function shortestCrossing(scale: Homography, { rings }: Region, point: Point): [Point, Point] | null {
  const edges = rings.flatMap(edgesOf);
  let best = { line: null as [Point, Point] | null, length: Infinity };
  for (let step = 0; step < DIRECTIONS; step++) {
    const angle = (Math.PI * step) / DIRECTIONS;
    const [from, to] = [angle, angle + Math.PI].map((towards) => firstHit(edges, point, towards));
    const length = from && to ? lengthOf(scale, [from, to]) : Infinity;
    if (from && to && length < best.length) best = { line: [from, to], length };
  }
  return best.line;
}

interface Sounding {
  width: number;
  /** The length of wall that it stands for. */
  weight: number;
}

/** From wall to wall, at even steps round the outline. None for a body that is no vein. */
const soundingsOf = measuredOnce((rings): Sounding[] => {
  const outline = cyclic(rings, 0);
  const edges = rings.flatMap(edgesOf);
  const stations = evenlyRound(outline);
  const inwards = (Math.sign(signedArea(outline)) * Math.PI) / 2;
  const soundings = stations.flatMap((station, index) => {
    // Square to the wall's run, since a traced wall is too jagged for one edge to tell it.
    const [before, after] = [cyclic(stations, index - 1), cyclic(stations, index + 1)];
    const hit = firstHit(edges, station, Math.atan2(after[1] - before[1], after[0] - before[0]) + inwards);
    return hit ? [{ width: distance(station, hit), weight: distance(before, after) }] : [];
  });
  return enclosedArea(rings) >= SLENDERNESS * quantile(soundings, 0.5) ** 2 ? soundings : [];
});

function evenlyRound(ring: Point[]): Point[] {
  const edges = edgesOf(ring);
  const spacing = edges.reduce((sum, edge) => sum + distance(...edge), 0) / SOUNDINGS;
  const stations: Point[] = [];
  let ahead = spacing / 2;
  for (const [from, to] of edges) {
    const length = distance(from, to);
    for (; ahead < length; ahead += spacing) stations.push(between(from, to, ahead / length));
    ahead -= length;
  }
  return stations;
}

/** Where a ray first meets an edge, other than one that it starts on. */
function firstHit(edges: [Point, Point][], start: Point, angle: number): Point | null {
  const ahead: Point = [start[0] + Math.cos(angle), start[1] + Math.sin(angle)];
  let nearest = Infinity;
  for (const [from, to] of edges) {
    const [side, otherSide] = [cross(start, ahead, from), cross(start, ahead, to)];
    if (side > 0 === otherSide > 0) continue;
    const reach = cross(start, from, to) / (otherSide - side);
    if (reach > 1e-6 && reach < nearest) nearest = reach;
  }
  return nearest < Infinity ? between(start, ahead, nearest) : null;
}

function quantile(soundings: Sounding[], share: number): number {
  let left = share * soundings.reduce((sum, { weight }) => sum + weight, 0);
  return soundings.toSorted((a, b) => a.width - b.width).find(({ weight }) => (left -= weight) <= 0)?.width ?? NaN;
}
