import { load } from "ol/Image";
import ImageLayer from "ol/layer/Image";
import ImageSource from "ol/source/Image";

import type { Size } from "../types";
import { photoExtent } from "./coordinates";

interface Options {
  smooth: boolean;
  className?: string;
  onLoad?: (image: HTMLImageElement) => void;
  onError?: () => void;
  prepare?: (image: HTMLImageElement) => HTMLImageElement | HTMLCanvasElement;
}

/** An image stretched over the photo. It is fetched when its layer is first seen. */
export class Raster {
  readonly layer: ImageLayer<ImageSource>;
  private url: string | null = null;

  constructor(
    private readonly size: Size,
    private readonly options: Options,
  ) {
    this.layer = new ImageLayer({ className: options.className });
  }

  setUrl(url: string | null): void {
    if (url === this.url) return;
    this.url = url;
    this.layer.setSource(url ? this.sourceOf(url) : null);
  }

  private sourceOf(url: string): ImageSource {
    const { size, options } = this;
    const source = new ImageSource({
      interpolate: options.smooth,
      loader: async () => {
        const loaded = await load(new Image(), url);
        options.onLoad?.(loaded);
        const image = options.prepare?.(loaded) ?? loaded;
        const resolution = [size.width / image.width, size.height / image.height];
        return { image, extent: photoExtent(size), resolution, pixelRatio: 1 };
      },
    });
    source.on("imageloaderror", () => options.onError?.());
    return source;
  }
}
