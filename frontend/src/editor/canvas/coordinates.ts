/** The one place where the photo's y axis, which points down, meets that of OpenLayers, which points up. */
import type { Coordinate } from "ol/coordinate";
import type { Extent } from "ol/extent";
import { LineString, MultiPoint, Polygon } from "ol/geom";
import Projection from "ol/proj/Projection";

import { closed } from "../geometry/plane";
import type { Box, Point, Size } from "../types";

export const PHOTO_PIXELS = new Projection({ code: "photo", units: "pixels" });

export function toCoordinate([x, y]: Point): Coordinate {
  return [x, -y];
}

export function toPoint([x = 0, y = 0]: Coordinate): Point {
  return [x, -y];
}

export function toBox([left = 0, bottom = 0, right = 0, top = 0]: Extent): Box {
  return [left, -top, right, -bottom];
}

export function photoExtent({ width, height }: Size): Extent {
  return [0, -height, width, 0];
}

export function polygonOf(rings: Point[][]): Polygon {
  return new Polygon(rings.map((ring) => closed(ring).map(toCoordinate)));
}

export function lineOf(points: Point[]): LineString {
  return new LineString(points.map(toCoordinate));
}

export function dotsOf(points: Point[]): MultiPoint {
  return new MultiPoint(points.map(toCoordinate));
}
