import type BaseLayer from "ol/layer/Base";

import type { Photo, Size } from "../types";
import { Raster } from "./Raster";

/** The preview, with the full photo over it once the view is closer than the preview can show. */
export class PhotoLayers {
  readonly layers: BaseLayer[];
  private readonly preview: Raster;
  private readonly full: Raster;

  constructor(size: Size, onError: (what: string) => void) {
    this.full = new Raster(size, { smooth: true, onError: () => onError("The full-size photo") });
    this.full.layer.setVisible(false);
    this.preview = new Raster(size, {
      smooth: true,
      onError: () => onError("The photo"),
      prepare: (image) => {
        this.full.layer.setMaxResolution(size.width / image.width);
        this.full.layer.setVisible(image.width < size.width);
        return image;
      },
    });
    this.layers = [this.preview.layer, this.full.layer];
  }

  show({ previewUrl, fullUrl }: Pick<Photo, "previewUrl" | "fullUrl">): void {
    this.preview.setUrl(previewUrl);
    this.full.setUrl(fullUrl);
  }
}
