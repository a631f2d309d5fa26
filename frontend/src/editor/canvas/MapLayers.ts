import type BaseLayer from "ol/layer/Base";
import VectorLayer from "ol/layer/Vector";
import VectorImageLayer from "ol/layer/VectorImage";

import { cornersOf } from "../geometry/plane";
import { type EditorState, isShown, type LayerName } from "../state";
import type { ObjectBox, Region, Size } from "../types";
import { polygonOf } from "./coordinates";
import { doubtImage } from "./doubt";
import { Raster } from "./Raster";
import { ShapeSource } from "./ShapeSource";
import { boxStyle, classOf, contactStyle, fillStyle } from "./styles";

/** Contacts fade later than the fill, so that a faint map still shows where they run. */
const CONTACT_OPACITY_GAIN = 4;

/** How much wider than the view the domains are drawn, so that a pan does not uncover bare photo at once. */
const IMAGE_RATIO = 1.5;

/** The map over the photo: domains, confidence and occlusions. */
export class MapLayers {
  readonly layers: BaseLayer[];
  private readonly regions = new ShapeSource<Region>((region) => polygonOf(region.rings));
  private readonly objects = new ShapeSource<ObjectBox>((object) => polygonOf([cornersOf(object.box)]));
  // Kept as images: a plain vector layer is drawn anew for every frame of a gesture on the layers above it.
  private readonly fills = new VectorImageLayer({ source: this.regions.source, imageRatio: IMAGE_RATIO });
  private readonly contacts = new VectorImageLayer({ source: this.regions.source, imageRatio: IMAGE_RATIO });
  private readonly boxes = new VectorLayer({ source: this.objects.source, declutter: true });
  private readonly mask: Raster;
  private readonly confidence: Raster;
  private shown: EditorState | null = null;

  constructor(size: Size, onError: (what: string) => void) {
    this.mask = new Raster(size, { smooth: false, onError: () => onError("The imported map") });
    this.confidence = new Raster(size, {
      smooth: true,
      prepare: doubtImage,
      onError: () => onError("The confidence layer"),
    });
    this.layers = [this.mask.layer, this.fills, this.confidence.layer, this.contacts, this.boxes];
  }

  show(state: EditorState): void {
    this.regions.show(state.history.present.regions);
    this.objects.show(state.history.present.objects);
    this.mask.setUrl(state.maskUrl);
    this.confidence.setUrl(state.confidenceUrl);
    this.restyle(state);

    const apply = (layer: BaseLayer, name: LayerName, gain = 1) => {
      layer.setVisible(isShown(state, name));
      layer.setOpacity(Math.min(1, state.layers[name].opacity * gain));
    };
    apply(this.mask.layer, "domains");
    apply(this.fills, "domains");
    apply(this.contacts, "domains", CONTACT_OPACITY_GAIN);
    apply(this.confidence.layer, "confidence");
    apply(this.boxes, "occlusions");
    this.shown = state;
  }

  private restyle({ domains, objectClasses, predicted }: EditorState): void {
    const { shown } = this;
    if (shown?.domains === domains && shown.objectClasses === objectClasses && shown.predicted === predicted) return;
    this.fills.setStyle((feature) => fillStyle(classOf(domains, this.regions.shapeOf(feature).class_id).colour));
    this.contacts.setStyle(contactStyle(predicted));
    this.boxes.setStyle((feature) => boxStyle(this.objects.shapeOf(feature), objectClasses, predicted));
  }
}
