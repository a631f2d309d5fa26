import { getCenter } from "ol/extent";
import type OlMap from "ol/Map";
import View from "ol/View";

import type { Zoom } from "../Editor";
import { clamp } from "../geometry/plane";
import type { Box, Size } from "../types";
import { PHOTO_PIXELS, photoExtent, toCoordinate } from "./coordinates";

/** Screen pixels left round a fitted photo, so that a shape can be drawn past its border. */
const MARGIN = 16;
const CLOSEST_RESOLUTION = 1 / 32;
/** The share of the photo that stays in view round a small place, so that it can be judged against its surroundings. */
const SMALLEST_FRAMED = 0.35;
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
    else if (Array.isArray(zoom)) this.frame(zoom);
    else this.view.adjustResolution(zoom === "in" ? 1 / ZOOM_STEP : ZOOM_STEP);
  }

  private frame([x0, y0, x1, y1]: Box): void {
    const [width = 1, height = 1] = this.map.getSize() ?? [];
    const { size } = this;
    const across = (length: number, whole: number) => clamp(2 * length, whole * SMALLEST_FRAMED, whole * 1.05);
    this.view.setResolution(Math.max(across(x1 - x0, size.width) / width, across(y1 - y0, size.height) / height));
    this.view.setCenter(toCoordinate([(x0 + x1) / 2, (y0 + y1) / 2]));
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
