import { Circle, Fill, Stroke, Style, Text } from "ol/style";

import { INK, PAPER } from "../painting/palette";

export function fillStyle(colour: string): Style {
  return new Style({ fill: new Fill({ color: colour }) });
}

export function strokeStyle(colour: string, width: number): Style {
  return new Style({ stroke: new Stroke({ color: colour, width }) });
}

/** On a dark casing, which shows on pale and dark rock alike. */
export function lineStyle(colour: string, width: number): Style[] {
  return [strokeStyle(INK, width + 1.5), strokeStyle(colour, width)];
}

export function captionStyle(text: string): Style {
  const look = {
    font: "600 13px system-ui, sans-serif",
    textAlign: "left" as const,
    offsetX: 14,
    padding: [3, 5, 2, 6],
  };
  return new Style({
    text: new Text({ text, ...look, fill: new Fill({ color: PAPER }), backgroundFill: new Fill({ color: INK }) }),
  });
}

export function dotStyle(radius: number, colour = PAPER): Style {
  const image = new Circle({ radius, fill: new Fill({ color: colour }), stroke: new Stroke({ color: INK, width: 1 }) });
  return new Style({ image });
}
