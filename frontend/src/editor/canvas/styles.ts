import { getTopLeft } from "ol/extent";
import { Point as PointGeometry } from "ol/geom";
import { Circle, Fill, Stroke, Style, Text } from "ol/style";

import type { EditorClass, ObjectBox } from "../types";

const INK = "#111";
const PAPER = "#fff";
const HATCH = 12;
const DASHES = [6, 6];

/** Stands in for a class that the page did not list. */
const UNKNOWN_CLASS = { name: "Unknown", colour: "#888888" };

export function classOf(classes: EditorClass[], classId: number): Pick<EditorClass, "name" | "colour" | "policy"> {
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
  const { name, colour, policy } = classOf(classes, class_id);
  const proposed = predicted && score !== undefined;
  const caption = proposed ? `${name} ${Math.round(score * 100)}%` : name;
  const remark = policy === "mask" ? " · rock inferred" : policy === "flag" && predicted ? " · check" : "";
  const label = new Style({
    geometry: (feature) => new PointGeometry(getTopLeft(feature.getGeometry()?.getExtent() ?? [])),
    text: new Text({
      text: caption + remark,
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
  return [...(policy === "mask" ? [hatchStyle(colour)] : []), ...lineStyle(colour, 2, proposed), label];
}

/** Marks rock that cannot be seen, so that its domain is inferred. */
function hatchStyle(colour: string): Style {
  const line = `<path d="M0 ${HATCH} L${HATCH} 0" stroke="${colour}" stroke-opacity="0.8"/>`;
  const tile = `<svg xmlns="http://www.w3.org/2000/svg" width="${HATCH}" height="${HATCH}">${line}</svg>`;
  return new Style({ fill: new Fill({ color: { src: `data:image/svg+xml,${encodeURIComponent(tile)}` } }) });
}
