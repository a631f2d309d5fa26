import type OlMap from "ol/Map";

import { amount } from "../../ui/format";
import { METRE } from "../../ui/units";
import { scaleBarAt } from "../measures/scaleBar";
import type { Settings } from "../state";
import type { Homography, Size } from "../types";
import { toCoordinate, toPoint } from "./coordinates";

/** Screen pixels. */
const LONGEST = 180;
const LIFT = 14;

/** A bar that lies on the photo, at the foot of whatever part of it is in view. */
export class ScaleBar {
  private readonly element = document.createElement("div");
  private scale: Homography | null = null;
  private unit = METRE;

  constructor(
    private readonly map: OlMap,
    private readonly size: Size,
  ) {
    this.element.className = "scale-bar";
    this.element.setAttribute("data-testid", "scale-bar");
    map.getViewport()?.append(this.element);
    map.on("postrender", () => this.place());
  }

  show({ scale, unit }: Settings): void {
    if (scale === this.scale && unit === this.unit) return;
    this.scale = scale;
    this.unit = unit;
    this.map.render();
  }

  private place(): void {
    const { map, size, scale, unit, element } = this;
    element.hidden = true;
    const corner = map.getPixelFromCoordinate(toCoordinate([0, 0])) as number[] | null;
    if (!scale || !corner) return;
    const [[photoLeft = 0, photoTop = 0], [width = 0, height = 0]] = [corner, map.getSize() ?? []];
    const resolution = map.getView().getResolution() ?? 1;
    const [left, right] = [Math.max(photoLeft, 0), Math.min(photoLeft + size.width / resolution, width)];
    const [x, y] = [(left + right) / 2, Math.min(photoTop + size.height / resolution, height) - LIFT];
    const longest = Math.min(LONGEST, right - left) * resolution;
    const { units, pixels } = scaleBarAt(scale, unit, toPoint(map.getCoordinateFromPixel([x, y])), longest);
    if (!(pixels > 0)) return;
    Object.assign(element, { hidden: false, textContent: `${amount(units)} ${unit.symbol}` });
    Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${pixels / resolution}px` });
  }
}
