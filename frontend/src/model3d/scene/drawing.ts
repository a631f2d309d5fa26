/** Small helpers round three.js. */
import { BufferGeometry, Float32BufferAttribute, Line, type Material, Mesh, type Object3D } from "three";
import { LineMaterial, type LineMaterialParameters } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";

export function geometryOf(positions: number[]): BufferGeometry {
  return new BufferGeometry().setAttribute("position", new Float32BufferAttribute(positions, 3));
}

/** Lines of a width in screen pixels, from pairs of ends. Plain WebGL lines are always one device pixel wide. */
export function thickLines(ends: number[], look: LineMaterialParameters, renderOrder = 0): Object3D[] {
  if (ends.length === 0) return [];
  const lines = new LineSegments2(new LineSegmentsGeometry().setPositions(ends), new LineMaterial(look));
  return [Object.assign(lines, { renderOrder })];
}

/** Pushes a surface back, so that whatever lies in the same plane shows over it. */
export function behind(steps: number) {
  return { polygonOffset: true, polygonOffsetFactor: steps, polygonOffsetUnits: steps };
}

/** The graphics card keeps what it was given until it is told otherwise. */
export function free(object: Object3D): void {
  object.removeFromParent().traverse((part) => {
    if (!(part instanceof Mesh || part instanceof Line)) return;
    const { geometry, material } = part as Mesh<BufferGeometry, Material | Material[]>;
    for (const resource of [geometry, material].flat()) resource.dispose();
  });
}

export function refill(group: Object3D, parts: Object3D[]): void {
  const old = [...group.children];
  for (const part of parts) group.add(part);
  // Once the new parts have been drawn: a shader that nothing uses for a moment would be compiled again.
  for (const part of old) part.removeFromParent();
  requestAnimationFrame(() => requestAnimationFrame(() => old.forEach(free)));
}
