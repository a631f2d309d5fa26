import { getTopLeft } from "ol/extent";
import { Point as PointGeometry } from "ol/geom";
import { Circle, Fill, Stroke, Style, Text } from "ol/style";

import type { EditorClass, ObjectBox } from "../types";

const INK = "#111";
const PAPER = "#fff";
const DASHES = [6, 6];

/** Stands in for a class that the page did not list. */
const UNKNOWN_CLASS = { name: "Unknown", colour: "#888888" };

export function classOf(classes: EditorClass[], classId: number): Pick<EditorClass, "name" | "colour"> {
  return classes.find((entry) => entry.class_id === classId) ?? UNKNOWN_CLASS;
}

export function fillStyle(colour: string): Style {
  return new Style({ fill: new Fill({ color: colour }) });
}

/**
 * A line on a dark casing, which shows on pale and dark rock alike. The casing also covers the dashes that the region
 * across a contact has drawn, which would otherwise fill the gaps.
 */
export function lineStyle(colour: string, width: number, dashed = false): Style[] {
  return [
    new Style({ stroke: new Stroke({ color: INK, width: width + 1.5 }) }),
    new Style({ stroke: new Stroke({ color: colour, width, lineDash: dashed ? DASHES : undefined, lineCap: "butt" }) }),
  ];
}

/** Dashed is what a geological map uses for an inferred contact. */
export function contactStyle(predicted: boolean): Style[] {
  return lineStyle(PAPER, 1.25, predicted);
}

export function dotStyle(radius: number, colour = PAPER): Style {
  const image = new Circle({ radius, fill: new Fill({ color: colour }), stroke: new Stroke({ color: INK, width: 1 }) });
  return new Style({ image });
}

export function boxStyle({ class_id, score }: ObjectBox, classes: EditorClass[], predicted: boolean): Style[] {
  const { name, colour } = classOf(classes, class_id);
  const proposed = predicted && score !== undefined;
  const label = new Style({
    geometry: (feature) => new PointGeometry(getTopLeft(feature.getGeometry()?.getExtent() ?? [])),
    text: new Text({
      text: proposed ? `${name} ${Math.round(score * 100)}%` : name,
      font: "12px system-ui, sans-serif",
      textAlign: "left",
      textBaseline: "bottom",
      offsetX: 3,
      offsetY: -3,
      padding: [2, 3, 0, 3],
      fill: new Fill({ color: PAPER }),
      backgroundFill: new Fill({ color: "rgba(17, 17, 17, 0.8)" }),
    }),
  });
  return [...lineStyle(colour, 2, proposed), label];
}
