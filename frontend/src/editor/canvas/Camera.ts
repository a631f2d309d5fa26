import { getCenter } from "ol/extent";
import type OlMap from "ol/Map";
import View from "ol/View";

import type { Zoom } from "../Editor";
import type { Size } from "../types";
import { PHOTO_PIXELS, photoExtent, toCoordinate } from "./coordinates";

/** Screen pixels left round a fitted photo, so that a shape can be drawn past its border. */
const MARGIN = 16;
const CLOSEST_RESOLUTION = 1 / 32;
const ZOOM_STEP = 1.5;

/** Which part of the photo is on screen. It stays fitted, as the window changes, until someone moves it. */
export class Camera {
  private readonly view: View;
  private fitted = true;

  constructor(
    private readonly map: OlMap,
    private readonly size: Size,
  ) {
    const extent = photoExtent(size);
    this.view = new View({
      projection: PHOTO_PIXELS,
      extent,
      constrainOnlyCenter: true,
      enableRotation: false,
      minResolution: CLOSEST_RESOLUTION,
      maxResolution: Math.max(size.width, size.height) / 100,
    });
    map.setView(this.view);
    this.view.on(["change:center", "change:resolution"], () => (this.fitted = false));
    map.on("change:size", () => this.fitted && this.fit());
    map.on("postrender", () => this.publish());
    this.fit();
  }

  zoom(zoom: Zoom): void {
    if (zoom === "fit") this.fit();
    else this.view.adjustResolution(zoom === "in" ? 1 / ZOOM_STEP : ZOOM_STEP);
  }

  private fit(): void {
    const [width = 0, height = 0] = (this.map.getSize() ?? []).map((length) => length - 2 * MARGIN);
    if (width <= 0 || height <= 0) return;
    this.view.setResolution(Math.max(this.size.width / width, this.size.height / height));
    this.view.setCenter(getCenter(photoExtent(this.size)));
    this.fitted = true;
  }

  /** Writes on the element where the photo was last drawn, so that a script can point at one of its pixels. */
  private publish(): void {
    const origin = this.map.getPixelFromCoordinate(toCoordinate([0, 0])) as number[] | null;
    const resolution = this.view.getResolution();
    const element = this.map.getTargetElement();
    if (!origin || !resolution || !element) return;
    Object.assign(element.dataset, { photoLeft: origin[0], photoTop: origin[1], photoScale: 1 / resolution });
  }
}
