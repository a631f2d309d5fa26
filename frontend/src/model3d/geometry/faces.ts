/**
 * Faces in the scene's own coordinates: metres east, north and up from a local origin.
 * A float32 steps by a whole metre at a northing of 8,650,000, so the origin is subtracted here, in doubles.
 */
import { Matrix3, ShapeUtils, Vector2, Vector3 } from "three";

import { simplified } from "../../editor/geometry/simplify";
import type { Point } from "../../editor/types";

/** Of the photo's width. A freehand outline has hundreds of points that nobody could tell apart here. */
const OUTLINE_TOLERANCE = 0.002;

export interface SurveyedFace {
  id: string;
  width: number;
  height: number;
  plane: Record<"origin" | "right" | "up", number[]>;
  homography: number[][];
  outline: number[][];
}

export interface FaceShape {
  centre: Vector3;
  radius: number;
  /** Into the rock: the way that one looks at the face. */
  normal: Vector3;
  /** Its left and right edges, at mid-height. */
  span: [Vector3, Vector3];
  /** The same, at the floor. */
  sill: [Vector3, Vector3];
  ring: Vector3[];
  triangles: number[];
  /** For each point of the ring, (u, v, 1) / w. Only these vary linearly across a face that was photographed askew. */
  photoPoints: number[];
}

export function local(point: number[], origin: number[]): Vector3 {
  return new Vector3().fromArray(point).sub(new Vector3().fromArray(origin));
}

export function shapeOf({ width, height, plane, homography, outline }: SurveyedFace, origin: number[]): FaceShape {
  const toFace = new Matrix3().fromArray(homography.flat()).transpose();
  const [right, up] = [new Vector3().fromArray(plane.right), new Vector3().fromArray(plane.up)];
  const place = (x: number, y: number) => local(plane.origin, origin).addScaledVector(right, x).addScaledVector(up, y);

  const vertices = simplified(outline as Point[], width * OUTLINE_TOLERANCE).map(([x, y]) => {
    const seen = new Vector3(x, y, 1).applyMatrix3(toFace);
    const inPhoto = new Vector3(x / width, 1 - y / height, 1).divideScalar(seen.z);
    return { flat: new Vector2(seen.x / seen.z, seen.y / seen.z), inPhoto };
  });
  const flat = vertices.map((vertex) => vertex.flat);
  const [xs, ys] = [flat.map(({ x }) => x), flat.map(({ y }) => y)];
  const [left, rightEdge, floor, back] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const middle = (floor + back) / 2;
  const ring = flat.map(({ x, y }) => place(x, y));
  // Anticlockwise as the photographer saw it, whichever way the outline was drawn.
  const triangles = ShapeUtils.triangulateShape(flat, []).flat();
  return {
    centre: place((left + rightEdge) / 2, middle),
    radius: Math.hypot(rightEdge - left, back - floor) / 2,
    normal: up.clone().cross(right),
    span: [place(left, middle), place(rightEdge, middle)],
    sill: [place(left, floor), place(rightEdge, floor)],
    ring,
    triangles,
    photoPoints: vertices.flatMap(({ inPhoto }) => inPhoto.toArray()),
  };
}
