import Feature from "ol/Feature";
import VectorLayer from "ol/layer/Vector";
import VectorSource from "ol/source/Vector";
import { Stroke, Style } from "ol/style";

import { FORECAST_COLOUR, INK } from "../painting/palette";
import { type EditorState, isShown } from "../state";
import type { ForecastContact } from "../types";
import { lineOf } from "./coordinates";
import { captionStyle } from "./styles";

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
      const feature = new Feature(lineOf(points));
      feature.setStyle([...BEADS, captionStyle(label, FORECAST_COLOUR)]);
      this.source.addFeature(feature);
    }
  }
}
