import { asArray } from "ol/color";
import Feature from "ol/Feature";
import type { Geometry } from "ol/geom";
import VectorLayer from "ol/layer/Vector";
import VectorSource from "ol/source/Vector";
import type { Style } from "ol/style";

import { cornersOf } from "../geometry/plane";
import { type EditorState, selectedBox, selectedRegion } from "../state";
import type { Sketch } from "../tools/tool";
import type { Point } from "../types";
import { dotsOf, lineOf, polygonOf } from "./coordinates";
import { dotStyle, fillStyle, lineStyle } from "./styles";

/** Beyond this, handles would bury the contact. The one under the pointer is always shown. */
const MAX_HANDLES = 100;
const SELECTION_TINT = "rgba(255, 255, 255, 0.1)";

/** The selection and the gesture under way, each in a layer of its own so that neither redraws the map. */
export class GestureLayers {
  private readonly selection = new VectorSource({ useSpatialIndex: false });
  private readonly sketch = new VectorSource({ useSpatialIndex: false });
  readonly layers = [this.selection, this.sketch].map(
    (source) => new VectorLayer({ source, updateWhileInteracting: true, updateWhileAnimating: true }),
  );
  private readonly handle = dotStyle(3.5);
  private readonly activeHandle: Style;

  constructor(private readonly accent: string) {
    this.activeHandle = dotStyle(6, accent);
  }

  showSelection(state: EditorState): void {
    const rings = selectedRings(state);
    const handles = state.readOnly ? [] : rings.flat();
    const vertex = rings.length > 0 ? state.selection?.vertex : undefined;
    draw(this.selection, [
      rings.length > 0 && [polygonOf(rings), [fillStyle(SELECTION_TINT), ...lineStyle(this.accent, 3)]],
      handles.length <= MAX_HANDLES && [dotsOf(handles), this.handle],
      vertex && [dotsOf([vertex]), this.activeHandle],
    ]);
  }

  showSketch({ area = [], lines = [], points = [], anchor, colour = this.accent }: Sketch): void {
    const tint = `rgba(${asArray(colour).slice(0, 3).join(", ")}, 0.4)`;
    draw(this.sketch, [
      area.length > 2 && [polygonOf([area]), fillStyle(tint)],
      ...lines.map((line): Drawing => [lineOf(line), lineStyle(this.accent, 2)]),
      [dotsOf(points), this.handle],
      anchor && [dotsOf([anchor]), this.activeHandle],
    ]);
  }
}

type Drawing = [Geometry, Style | Style[]];

function draw(source: VectorSource, drawings: (Drawing | false | null | undefined)[]): void {
  source.clear();
  for (const [geometry, style] of drawings.filter((drawing) => !!drawing)) {
    const feature = new Feature(geometry);
    feature.setStyle(style);
    source.addFeature(feature);
  }
}

function selectedRings(state: EditorState): Point[][] {
  const [region, object] = [selectedRegion(state), selectedBox(state)];
  if (region) return region.rings;
  return object ? [cornersOf(object.box)] : [];
}
