/** Which faces are in view, and which one is under the pointer. */
import { Frustum, Line3, Matrix4, type Plane, Raycaster, Sphere, Vector2, Vector3 } from "three";

import type { ShapedFace, Sighting } from "./look";
import type { Rig } from "./Rig";

/** Metres round a face that its surfaces may reach. */
const SURFACES_REACH = 5;
/** Screen pixels, for a face that is seen edge on. */
const FINGER = 16;

/** The largest on screen come first, and in a plan those nearest its middle. */
export function sightings(faces: ShapedFace[], rig: Rig, section: Plane | null): Sighting[] {
  const { projectionMatrix, matrixWorldInverse } = rig.camera;
  const view = new Frustum().setFromProjectionMatrix(
    new Matrix4().multiplyMatrices(projectionMatrix, matrixWorldInverse),
  );
  const aside = ({ centre }: ShapedFace) => centre.distanceToSquared(rig.target);
  return faces
    .map((shaped) => {
      const { centre, radius } = shaped;
      const reach = radius + SURFACES_REACH;
      const isInView =
        view.intersectsSphere(new Sphere(centre, reach)) && (section?.distanceToPoint(centre) ?? 0) > -reach;
      return { ...shaped, pixels: isInView ? 2 * radius * rig.pixelsPerMetre(centre) : 0 };
    })
    .sort((a, b) => b.pixels - a.pixels || aside(a) - aside(b));
}

export function faceAt(faces: ShapedFace[], rig: Rig, section: Plane | null, pixel: Vector2): ShapedFace | undefined {
  const caster = new Raycaster();
  caster.setFromCamera(new Vector2((2 * pixel.x) / rig.size.x - 1, 1 - (2 * pixel.y) / rig.size.y), rig.camera);
  const isKept = (point: Vector3) => (section?.distanceToPoint(point) ?? 0) >= 0;

  const depth = ({ centre, radius, ring, triangles }: ShapedFace) => {
    if (!caster.ray.intersectsSphere(new Sphere(centre, radius))) return Infinity;
    for (let first = 0; first < triangles.length; first += 3) {
      const [a, b, c] = triangles.slice(first, first + 3).map((corner) => ring[corner]);
      const hit = a && b && c && caster.ray.intersectTriangle(a, b, c, false, new Vector3());
      if (hit && isKept(hit)) return hit.distanceTo(caster.ray.origin);
    }
    return Infinity;
  };
  const miss = ({ span, centre }: ShapedFace) => {
    const [left, right] = span.map((end) => rig.onScreen(end)).map((end) => end && new Vector3(end.x, end.y));
    if (!left || !right || !isKept(centre)) return Infinity;
    const pointer = new Vector3(pixel.x, pixel.y);
    return new Line3(left, right).closestPointToPoint(pointer, true, new Vector3()).distanceTo(pointer);
  };
  return least(faces, depth, Infinity) ?? least(faces, miss, FINGER);
}

function least<T>(items: T[], measure: (item: T) => number, below: number): T | undefined {
  let best: T | undefined;
  for (const item of items) {
    const value = measure(item);
    if (value < below) [best, below] = [item, value];
  }
  return best;
}
