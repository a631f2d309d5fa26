import { Group, type Object3D } from "three";

import { ByNeed, type Need } from "./ByNeed";
import { free } from "./drawing";
import type { Look, MapLoader, Sighting } from "./look";
import { photoMesh, pictureOf, type Rendition } from "./photoMesh";

/** How many are held, and from what size on screen. Together they take about 200 MB of the graphics card. */
const RENDITIONS = { thumbnail: { limit: 150, pixels: 14 }, preview: { limit: 3, pixels: 640 } };

/** Photos for the faces that are largest on screen. The others stay bare. */
export class FacePhotos {
  readonly group = new Group();
  readonly stores: Record<Rendition, ByNeed<Object3D>>;

  constructor(
    private readonly loadMap: MapLoader,
    onChange: () => void,
  ) {
    const show = () => {
      for (const { held } of Object.values(this.stores)) for (const mesh of held.values()) this.group.add(mesh);
      onChange();
    };
    const store = (size: Rendition) => new ByNeed(RENDITIONS[size].limit, show, free);
    this.stores = { thumbnail: store("thumbnail"), preview: store("preview") };
  }

  /** The largest come first. */
  want(sightings: Sighting[], look: Look): void {
    const palette = JSON.stringify(look.colours);
    for (const size of ["preview", "thumbnail"] as const) {
      const need = (sighting: Sighting): Need<Object3D> => {
        const { face, centre, radius, normal, pixels } = sighting;
        const mapping =
          look.photos === "mapped" && face.revision ? { load: this.loadMap, colours: look.colours } : null;
        return {
          // A new survey, map or colour makes another.
          key: [face.id, face.revision, ...centre, ...normal, radius, mapping && palette].join(),
          isUrgent: !look.isPlan && pixels >= RENDITIONS[size].pixels,
          load: async (signal) => photoMesh(sighting, await pictureOf(face, size, mapping, signal), size),
        };
      };
      this.stores[size].want(look.photos === "none" ? [] : sightings.map(need));
    }
  }
}
