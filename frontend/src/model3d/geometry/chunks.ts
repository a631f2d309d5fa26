/** The surfaces round one face, as the server packs them. */
import { BufferAttribute, BufferGeometry, type Vector3 } from "three";

export interface Surface {
  classId: number;
  positions: Float32Array;
  normals: Float32Array;
  /** Three vertex numbers a triangle. */
  observed: Uint32Array;
  interpolated: Uint32Array;
}

/** `offset` is where the chunk's own origin lies in the scene. */
export function readChunk(bytes: ArrayBuffer, offset: Vector3): Surface[] {
  let read = 0;
  const next = (words: number) => bytes.slice(4 * read, 4 * (read += words));
  const [count = 0] = new Uint32Array(next(1));
  return Array.from({ length: count }, () => {
    const [classId = 0, vertices = 0, triangles = 0, observed = 0] = new Uint32Array(next(4));
    const [positions, corners] = [new Float32Array(next(3 * vertices)), new Uint32Array(next(3 * triangles))];
    if (corners.length < 3 * triangles) throw new RangeError("The chunk is cut short.");
    const geometry = new BufferGeometry().setAttribute("position", new BufferAttribute(positions, 3));
    geometry.setIndex(new BufferAttribute(corners, 1)).computeVertexNormals();
    geometry.translate(offset.x, offset.y, offset.z);
    return {
      classId,
      positions,
      normals: geometry.getAttribute("normal").array as Float32Array,
      observed: corners.subarray(0, 3 * observed),
      interpolated: corners.subarray(3 * observed),
    };
  });
}

/** All of a domain in two geometries that share their vertices, since a draw call for each chunk would be thousands. */
export function merged(surfaces: Surface[]): Record<"observed" | "interpolated", BufferGeometry> {
  const total = (name: Exclude<keyof Surface, "classId">) => surfaces.reduce((sum, each) => sum + each[name].length, 0);
  const joined = (name: "positions" | "normals") => {
    const values = new Float32Array(total(name));
    let filled = 0;
    for (const surface of surfaces) {
      values.set(surface[name], filled);
      filled += surface[name].length;
    }
    return new BufferAttribute(values, 3);
  };
  const attributes = { position: joined("positions"), normal: joined("normals") };
  const geometryOf = (kind: "observed" | "interpolated") => {
    const corners = new Uint32Array(total(kind));
    let [filled, firstVertex] = [0, 0];
    for (const surface of surfaces) {
      for (const corner of surface[kind]) corners[filled++] = firstVertex + corner;
      firstVertex += surface.positions.length / 3;
    }
    return Object.assign(new BufferGeometry(), { attributes }).setIndex(new BufferAttribute(corners, 1));
  };
  return { observed: geometryOf("observed"), interpolated: geometryOf("interpolated") };
}
