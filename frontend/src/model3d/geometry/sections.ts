import { MathUtils, Plane, Vector3 } from "three";

/** A cut through the model. What lies on the viewer's side of it is taken away. */
export interface Section {
  /** The way that one looks at it, in degrees clockwise from grid north. Null looks straight down. */
  azimuth: number | null;
  /** A point of the mine grid. */
  pivot: number[];
  /** Metres from the pivot, the way that one looks. */
  offset: number;
}

export function towards(azimuth: number | null): Vector3 {
  if (azimuth === null) return new Vector3(0, 0, -1);
  const angle = MathUtils.degToRad(azimuth);
  return new Vector3(Math.sin(angle), Math.cos(angle), 0);
}

export function azimuthOf({ x, y }: Vector3): number {
  return MathUtils.euclideanModulo(MathUtils.radToDeg(Math.atan2(x, y)), 360);
}

/** In the mine grid. */
export function pointOn({ azimuth, pivot, offset }: Section): Vector3 {
  return new Vector3().fromArray(pivot).addScaledVector(towards(azimuth), offset);
}

export function planeOf(section: Section, origin: number[]): Plane {
  const point = pointOn(section).sub(new Vector3().fromArray(origin));
  return new Plane().setFromNormalAndCoplanarPoint(towards(section.azimuth), point);
}

/** Adds to `ends` the two ends of each line where the plane cuts one of the triangles. */
export function trace(plane: Plane, positions: Float32Array, corners: Uint32Array, ends: number[]): void {
  const [from, to] = [new Vector3(), new Vector3()];
  for (let corner = 0; corner < corners.length; corner++) {
    const following = corner % 3 === 2 ? corner - 2 : corner + 1;
    const start = plane.distanceToPoint(from.fromArray(positions, 3 * (corners[corner] ?? 0)));
    const end = plane.distanceToPoint(to.fromArray(positions, 3 * (corners[following] ?? 0)));
    // A vertex on the plane counts as behind it, so that a triangle has two such edges or none.
    if (start > 0 !== end > 0) ends.push(...from.lerp(to, start / (start - end)));
  }
}
