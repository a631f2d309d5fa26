import { buffer, type Extent, getHeight, getIntersection, getWidth } from "ol/extent";
import ImageSource from "ol/source/Image";

import type { Painter } from "../painting/Painter";
import type { Size } from "../types";
import { photoExtent, toBox } from "./coordinates";

/** How far past the view the map is painted, as a share of it, so that a pan does not uncover bare photo at once. */
const OVERSCAN = 0.3;
/** Screen pixels past the photo's border that a caption may take. */
const CAPTION_ROOM = 220;

/** The painter's picture of the view. The last one is stretched during a gesture, and until the next is ready. */
export class PaintedSource extends ImageSource {
  constructor(painter: Painter, size: Size) {
    super({
      loader: async (view: Extent, resolution: number, pixelRatio: number) => {
        const inWholePixels = (length: number) => Math.round(length / resolution) * resolution;
        const wanted = buffer(view, inWholePixels(OVERSCAN * Math.max(getWidth(view), getHeight(view))));
        const useful = buffer(photoExtent(size), CAPTION_ROOM * resolution);
        // On the screen's own pixels, or lines and lettering would blur.
        const [left = 0, bottom = 0] = view;
        const extent = getIntersection(wanted, useful).map((edge, side) => {
          const origin = side % 2 ? bottom : left;
          return origin + inWholePixels(edge - origin);
        });
        const image = await painter.paint({ area: toBox(extent), resolution, pixelRatio });
        return { image, extent, resolution, pixelRatio };
      },
    });
  }

  repaint(): void {
    this.image = null;
    this.changed();
  }
}
