import Feature from "ol/Feature";
import { LineString } from "ol/geom";
import VectorLayer from "ol/layer/Vector";
import VectorSource from "ol/source/Vector";
import { Fill, Stroke, Style, Text } from "ol/style";

import { FORECAST_COLOUR, INK } from "../painting/palette";
import { type EditorState, isShown } from "../state";
import type { ForecastContact } from "../types";
import { lineOf } from "./coordinates";

/** Beads with no fill between them: an observed contact is a solid line, and a drafted one a dashed line. */
const BEADS = [
  { color: INK, width: 7 },
  { color: FORECAST_COLOUR, width: 4.5 },
].map((bead) => new Style({ stroke: new Stroke({ ...bead, lineCap: "round", lineDash: [0, 12] }) }));

/** Where the 3D model expects the contacts. No tool can select it or cling to it. */
export class ForecastLayer {
  private readonly source = new VectorSource({ useSpatialIndex: false });
  readonly layer = new VectorLayer({ source: this.source, declutter: true });
  private contacts: ForecastContact[] = [];

  show(state: EditorState): void {
    this.layer.setVisible(isShown(state, "forecast"));
    this.layer.setOpacity(state.layers.forecast.opacity);
    if (state.forecast === this.contacts) return;
    this.contacts = state.forecast;
    this.source.clear();
    for (const { points, label } of this.contacts) {
      const line = lineOf(points);
      const feature = new Feature(line);
      feature.setStyle([...BEADS, alongside(line, label)]);
      this.source.addFeature(feature);
    }
  }
}

/** It shows only where the contact is long enough on screen to carry it. */
function alongside(line: LineString, text: string): Style {
  // Letters that followed every bend would run into each other.
  const geometry = new LineString([0.25, 0.75].map((share) => line.getCoordinateAt(share)));
  const ink = { fill: new Fill({ color: FORECAST_COLOUR }), stroke: new Stroke({ color: INK, width: 3.5 }) };
  return new Style({
    geometry,
    text: new Text({ text, font: "italic 600 12px system-ui, sans-serif", placement: "line", offsetY: -12, ...ink }),
  });
}
