/** From the photo's pixels to metres in the plane of the face. A homography keeps lines straight, so polygons are exact. */
import { boundsOf, distance, segmentsOf, signedArea } from "../geometry/plane";
import type { Homography, Point, Region } from "../types";

/** Not a number past the horizon of the face's plane, where a pixel shows no point of it. */
export function toMetres([across, up, depth]: Homography, [x, y]: Point): Point {
  const weight = depth[0] * x + depth[1] * y + depth[2];
  const apply = ([a, b, c]: Homography[0]) => (weight > 0 ? (a * x + b * y + c) / weight : NaN);
  return [apply(across), apply(up)];
}

export function lengthOf(scale: Homography, line: Point[]): number {
  return segmentsOf(line).reduce((sum, [from, to]) => sum + distance(toMetres(scale, from), toMetres(scale, to)), 0);
}

/** The scale of a photo taken square on, made larger or smaller so that `outline` is `width` metres across. */
export function spanning(scale: Homography, outline: Point[], width: number): Homography {
  const [left, top, right] = boundsOf(outline);
  const factor = width / distance(toMetres(scale, [left, top]), toMetres(scale, [right, top]));
  const [across, up, [a, b, c]] = scale;
  return [across, up, [a / factor, b / factor, c / factor]];
}

/** An outline, and then its holes, in metres. */
function ringsInMetres(scale: Homography, rings: Point[][]): Point[][] {
  return rings.map((ring) => ring.map((point) => toMetres(scale, point)));
}

export function enclosedArea(rings: Point[][]): number {
  return rings.reduce((sum, ring, index) => sum + Math.abs(signedArea(ring)) * (index === 0 ? 1 : -1), 0);
}

/** Takes a measure of a region once for each placement, since a region never changes. */
export function measuredOnce<T>(measure: (rings: Point[][]) => T): (scale: Homography, region: Region) => T {
  const known = new WeakMap<Region, { scale: Homography; value: T }>();
  return (scale, region) => {
    let entry = known.get(region);
    if (entry?.scale !== scale) {
      known.set(region, (entry = { scale, value: measure(ringsInMetres(scale, region.rings)) }));
    }
    return entry.value;
  };
}

export const squareMetres = measuredOnce(enclosedArea);
