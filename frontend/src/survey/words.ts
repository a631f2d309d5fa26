import type { Schemas } from "../api/types";
import { locale, t } from "../language";
import { NO_VALUE } from "../ui/format";
import type { Conventions } from "./conventions";

export type Placement = Schemas["Placement"];
export type Anchor = NonNullable<Schemas["Measurement"]["anchor"]>;

export const METHODS: Record<Placement["method"], string> = {
  station: t("Station and distance"),
  point: t("Point and azimuth"),
  control_points: t("Control points"),
  advance: t("Previous face and advance"),
};

export const CAUSES: Record<Placement["cause"], string> = {
  entered: t("Entered"),
  imported: t("Imported from a list"),
  station_revised: t("Its station was revised"),
  previous_moved: t("The previous face moved"),
  outline_changed: t("Its outline changed"),
  units_changed: t("The grid's units changed"),
  removed: t("Taken out of the grid"),
};

export const ANCHORS: Record<Anchor, string> = {
  centre: t("The middle of the face"),
  floor: t("The floor, on the centre line"),
  back: t("The back, on the centre line"),
};

export const AXIS_NAMES = {
  easting: t("Easting"),
  northing: t("Northing"),
  elevation: t("Elevation"),
  x: t("Pixel x"),
  y: t("Pixel y"),
};

export const DILUTIONS: Record<Conventions["dilution_definition"], string> = {
  waste_of_total: t("Waste ÷ (ore + waste)"),
  waste_to_ore: t("Waste ÷ ore"),
};

export function choicesOf(words: Record<string, string>) {
  return Object.entries(words).map(([value, label]) => ({ value, label }));
}

/** Without thousands separators, so that it can be copied into a survey program. */
export function coordinate(value: number): string {
  return value.toFixed(3);
}

export function degrees(angle: number | null): string {
  return angle === null ? NO_VALUE : `${Number(angle.toFixed(1))}°`;
}

export function grade(value: number | undefined): string {
  const digits = { maximumSignificantDigits: 3, maximumFractionDigits: 0, roundingPriority: "morePrecision" } as const;
  return value?.toLocaleString(locale, digits) ?? NO_VALUE;
}

export function resultOf({ bound, value, unit }: Schemas["Assay"]): string {
  return `${bound}${value.toLocaleString(locale, { maximumFractionDigits: 10 })} ${unit}`.trim();
}
