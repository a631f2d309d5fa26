/** Every face as a bare shape, and the floor between them. A few draw calls, however many faces there are. */
import {
  DoubleSide,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  type Vector3,
} from "three";

import { behind, geometryOf, thickLines } from "./drawing";
import type { Look, SceneFace, ShapedFace } from "./look";
import { BARE_FACE, EDGES, FLOOR, SELECTED } from "./palette";

/** Metres. Faces further apart have unmapped rounds between them, whose course is not known. */
const LONGEST_ROUND = 12;

const flattened = (points: Vector3[]) => points.flatMap((point) => point.toArray());

export function headingsOf(faces: ShapedFace[]): ShapedFace[][] {
  return [...Map.groupBy(faces, ({ face }) => JSON.stringify([face.level, face.heading])).values()];
}

export function workings(faces: ShapedFace[], { isPlan, photos }: Look): Object3D[] {
  const sheet = (points: Vector3[], color: string) =>
    new Mesh(geometryOf(flattened(points)), new MeshBasicMaterial({ color, side: DoubleSide, ...behind(3) }));
  const corners = ({ ring, triangles }: ShapedFace) => triangles.flatMap((corner) => ring[corner] ?? []);
  // Plain lines: a thick one is six triangles, and a mine's outlines have a hundred thousand.
  const edges = [...Map.groupBy(faces, ({ face }) => edgeColour(face))].map(
    ([color, alike]) => new LineSegments(geometryOf(edgesOf(alike, isPlan)), new LineBasicMaterial({ color })),
  );
  const bare = isPlan || photos === "none" ? [] : [sheet(faces.flatMap(corners), BARE_FACE)];
  return [sheet(headingsOf(faces).flatMap(floorOf), FLOOR), ...bare, ...edges];
}

export function highlight(face: ShapedFace | undefined, isPlan: boolean): Object3D[] {
  const look = { color: SELECTED, linewidth: 4, depthTest: false, transparent: true };
  return thickLines(edgesOf(face ? [face] : [], isPlan), look, 9);
}

function edgeColour({ is_provisional, revision }: SceneFace): string {
  if (is_provisional) return EDGES.provisional;
  return revision ? EDGES.signed : EDGES.unsigned;
}

function edgesOf(faces: ShapedFace[], isPlan: boolean): number[] {
  const round = (ring: Vector3[]) => ring.flatMap((point, index) => [ring.at(index - 1) ?? point, point]);
  return flattened(faces.flatMap(({ span, ring }) => (isPlan ? span : round(ring))));
}

/** From each face back to the nearest one behind it, since photos are not always taken or dated in order. */
function floorOf(heading: ShapedFace[]): Vector3[] {
  return heading.flatMap(({ face, centre, normal, sill: [left, right] }) => {
    let [last, gap] = [undefined as ShapedFace | undefined, LONGEST_ROUND];
    for (const other of face.heading ? heading : []) {
      const apart = other.centre.distanceTo(centre);
      const isBehind = normal.dot(centre) - normal.dot(other.centre) > apart / 2 && normal.dot(other.normal) > 0;
      if (isBehind && apart < gap) [last, gap] = [other, apart];
    }
    return last ? [left, right, last.sill[1], left, last.sill[1], last.sill[0]] : [];
  });
}
