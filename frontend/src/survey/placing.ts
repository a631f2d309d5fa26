import type { Schemas } from "../api/types";
import { numberIn, typed } from "./typedNumbers";
import type { Anchor, Placement } from "./words";

type Measurement = Schemas["Measurement"];

export const AXES = ["easting", "northing", "elevation"] as const;
export const PIXEL_AXES = ["x", "y"] as const;
export type Position = Record<(typeof AXES)[number], string>;
export type Spot = Record<(typeof PIXEL_AXES)[number], string>;

/** What the form holds, as typed. */
export interface Placing extends Position, Record<"station" | "distance" | "advance" | "width", string> {
  method: Placement["method"];
  azimuth: string;
  plunge: string;
  tilt: string;
  /** `spot` is a point that is marked on the photo. */
  anchor: Anchor | "spot";
  spot: Spot;
  points: (Position & Spot)[];
}

export const NOWHERE = { ...positionOf([]), ...spotAt([]) };

function positionOf([easting, northing, elevation]: number[]): Position {
  return { easting: typed(easting), northing: typed(northing), elevation: typed(elevation) };
}

export function spotAt([x, y]: number[]): Spot {
  return { x: typed(x), y: typed(y) };
}

export function placingFrom(measured: Measurement): Placing {
  const { method, station = "", point = [], pixel, points = [], anchor = "centre" } = measured;
  return {
    method,
    station,
    ...positionOf(point),
    distance: typed(measured.distance),
    advance: typed(measured.advance),
    width: typed(measured.width),
    azimuth: typed(measured.azimuth),
    plunge: typed(measured.plunge),
    tilt: typed(measured.tilt),
    anchor: pixel ? "spot" : anchor,
    spot: spotAt(pixel ?? []),
    points: points.map((each) => ({ ...positionOf(each.point), ...spotAt(each.pixel) })),
  };
}

/** Only what its method reads. The form has checked that the required numbers are there. */
export function measurementFrom(values: Placing): Measurement {
  const { method, anchor } = values;
  const pointOf = (position: Position) => AXES.map((axis) => numberIn(position[axis]) ?? NaN);
  const pixelOf = ({ x, y }: Spot) => [x, y].map((text) => numberIn(text) ?? NaN);
  const plunge = numberIn(values.plunge);
  const shared = { method, azimuth: numberIn(values.azimuth), width: numberIn(values.width) };
  const spanned = {
    ...shared,
    tilt: numberIn(values.tilt),
    ...(anchor === "spot" ? { pixel: pixelOf(values.spot) } : { anchor }),
  };
  switch (method) {
    case "station":
      return { ...spanned, station: values.station, distance: numberIn(values.distance), plunge };
    case "point":
      return { ...spanned, point: pointOf(values) };
    case "advance":
      return { ...shared, advance: numberIn(values.advance), plunge };
    case "control_points":
      return { method, points: values.points.map((each) => ({ pixel: pixelOf(each), point: pointOf(each) })) };
  }
}
