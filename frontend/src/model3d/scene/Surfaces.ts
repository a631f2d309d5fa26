import {
  BackSide,
  type BufferGeometry,
  FrontSide,
  Group,
  Mesh,
  MeshLambertMaterial,
  type MeshLambertMaterialParameters,
} from "three";

import { download } from "../download";
import { merged, readChunk, type Surface } from "../geometry/chunks";
import { local } from "../geometry/faces";
import { ByNeed } from "./ByNeed";
import { behind, refill } from "./drawing";
import type { Look, Sighting } from "./look";
import { INTERPOLATED_OPACITY } from "./palette";

/** Faces whose surfaces are held at once: about 16 MB to fetch, and a million triangles with every domain on. */
export const MOST_CHUNKS = 400;

export interface Chunk {
  /** The height of the middle of its face. */
  height: number;
  surfaces: Surface[];
}

/** The domains' surfaces round the faces nearest the view: solid where observed, and see-through elsewhere. */
export class Surfaces {
  readonly group = new Group();
  readonly store: ByNeed<Chunk>;

  constructor(
    private readonly origin: number[],
    onChange: () => void,
  ) {
    this.store = new ByNeed(MOST_CHUNKS, onChange);
  }

  want(sightings: Sighting[]): void {
    const needs = sightings.flatMap(({ face: { id, mesh }, centre, pixels }) => {
      if (!mesh) return [];
      const load = async (signal: AbortSignal) => {
        const bytes = await (await download(mesh.url, signal)).arrayBuffer();
        return { height: centre.z, surfaces: readChunk(bytes, local(mesh.origin, this.origin)) };
      };
      return [{ key: [id, mesh.url, mesh.origin].join(), isUrgent: pixels > 0, load }];
    });
    this.store.want(needs);
  }

  redraw({ shownDomains, colours, showsInterpolated, isPlan }: Look): void {
    const all = [...this.store.held.values()].flatMap(({ surfaces }) => surfaces);
    const meshes = (isPlan ? [] : shownDomains).flatMap((classId) => {
      const { observed, interpolated } = merged(all.filter((surface) => surface.classId === classId));
      const color = colours[classId];
      const solid = bothSides(observed, { color }, 0);
      if (!showsInterpolated) return solid;
      // Only the nearest see-through surface gets colour. Two that blended would look like a third domain.
      const depth = bothSides(interpolated, { transparent: true, colorWrite: false }, 1);
      const tint = bothSides(interpolated, { color, transparent: true, opacity: INTERPOLATED_OPACITY }, 1.5);
      return [...solid, ...depth, ...tint];
    });
    refill(this.group, meshes);
  }
}

/** A contact belongs to both its domains. From either side, the one that lies beyond it shows. */
function bothSides(geometry: BufferGeometry, look: MeshLambertMaterialParameters, renderOrder: number): Mesh[] {
  return [{ side: FrontSide }, { side: BackSide, ...behind(1) }].map((side) =>
    Object.assign(new Mesh(geometry, new MeshLambertMaterial({ ...look, ...side })), { renderOrder }),
  );
}
