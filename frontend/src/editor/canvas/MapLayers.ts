import type BaseLayer from "ol/layer/Base";
import ImageLayer from "ol/layer/Image";

import { Painter } from "../painting/Painter";
import { sceneInputs, sceneOf } from "../painting/sceneOf";
import { type EditorState, isShown, type LayerName } from "../state";
import type { Size } from "../types";
import { doubtImage } from "./doubt";
import { PaintedSource } from "./PaintedSource";
import { Raster } from "./Raster";
import { striped } from "./striped";

/** What lies over the photo: an imported mask, the painted map, the model's confidence and the geologist's changes. */
export class MapLayers {
  readonly layers: BaseLayer[];
  private readonly painter: Painter;
  private readonly source: PaintedSource;
  private readonly painted: BaseLayer;
  private readonly mask: Raster;
  private readonly confidence: Raster;
  private readonly changes: Raster;
  private inputs: unknown[] = [];

  constructor(size: Size, onPainted: () => void, onError: () => void) {
    this.painter = new Painter(onError);
    this.source = new PaintedSource(this.painter, size);
    this.source.on("imageloadend", onPainted);
    this.painted = new ImageLayer({ source: this.source });
    this.mask = new Raster(size, { smooth: false, onError });
    this.confidence = new Raster(size, { smooth: true, prepare: doubtImage, onError });
    this.changes = new Raster(size, { smooth: true, prepare: striped, onError });
    this.layers = [this.mask.layer, this.painted, this.confidence.layer, this.changes.layer];
  }

  show(state: EditorState): void {
    const { painter } = this;
    const [inputs, { regions }] = [sceneInputs(state), state.history.present];
    const isNewScene = inputs.some((input, index) => input !== this.inputs[index]);
    if (isNewScene) painter.scene = sceneOf(state);
    if (isNewScene || regions !== painter.regions) this.source.repaint();
    [this.inputs, painter.regions] = [inputs, regions];
    this.painted.setVisible(!state.overlaysHidden);

    const apply = (raster: Raster, url: string | null, name: LayerName) => {
      raster.setUrl(url);
      raster.layer.setVisible(isShown(state, name));
      raster.layer.setOpacity(state.layers[name].opacity);
    };
    apply(this.mask, state.maskUrl, "domains");
    apply(this.confidence, state.confidenceUrl, "confidence");
    apply(this.changes, state.review?.changesUrl ?? null, "changes");
  }

  dispose(): void {
    this.painter.dispose();
  }
}
