import { asArray } from "ol/color";
import Feature from "ol/Feature";
import type { Geometry } from "ol/geom";
import VectorLayer from "ol/layer/Vector";
import VectorSource from "ol/source/Vector";
import type { default as Style, StyleLike } from "ol/style/Style";

import { cornersOf } from "../geometry/plane";
import { classOf, UNKNOWN_COLOUR } from "../painting/palette";
import { type EditorState, isShown, selectedMark } from "../state";
import { handlesOf, selectedRings } from "../tools/handles";
import { runBehind } from "../tools/scribbling";
import type { Sketch } from "../tools/tool";
import type { Point } from "../types";
import { dotsOf, lineOf, polygonOf } from "./coordinates";
import { captionStyle, dotStyle, fillStyle, lineStyle, strokeStyle } from "./styles";

const SELECTION_TINT = "rgba(255, 255, 255, 0.1)";

type Drawing = [Geometry, StyleLike];

/** The selection and the gesture under way, each in a layer of its own so that neither repaints the map. */
export class GestureLayers {
  private readonly selection = new VectorSource({ useSpatialIndex: false });
  private readonly sketch = new VectorSource({ useSpatialIndex: false });
  readonly layers = [this.selection, this.sketch].map(
    (source) => new VectorLayer({ source, updateWhileInteracting: true, updateWhileAnimating: true }),
  );
  private readonly handle = dotStyle(3.5);
  private readonly activeHandle: StyleLike;

  constructor(private readonly accent: string) {
    this.activeHandle = dotStyle(6, accent);
  }

  showSelection(state: EditorState): void {
    const [rings, mark] = [selectedRings(state), selectedMark(state)];
    const vertex = rings.length > 0 ? state.selection?.vertex : undefined;
    const stop = state.stops[state.stop ?? -1];
    draw(this.selection, [
      rings.length > 0 && [polygonOf(rings), [fillStyle(SELECTION_TINT), ...lineStyle(this.accent, 3)]],
      mark && [lineOf(mark.points), lineStyle(this.accent, 3)],
      [dotsOf(handlesOf(state)), mark?.points.length === 1 ? this.activeHandle : this.handle],
      vertex && [dotsOf([vertex]), this.activeHandle],
      stop && [polygonOf([cornersOf(stop.box)]), lineStyle(this.accent, 2)],
      ...strokesOf(state),
    ]);
  }

  showSketch({ area = [], band, lines = [], points = [], anchor, caption, colour = this.accent }: Sketch): void {
    const tint = `rgba(${asArray(colour).slice(0, 3).join(", ")}, 0.5)`;
    draw(this.sketch, [
      area.length > 2 && [polygonOf([area]), fillStyle(tint)],
      band && bandDrawing(band.points, band.width, (width) => strokeStyle(tint, width)),
      ...lines.map((line): Drawing => [lineOf(line), lineStyle(this.accent, 2)]),
      [dotsOf(points), this.handle],
      anchor && [dotsOf([anchor]), this.activeHandle],
      !!caption && [dotsOf(points.slice(-1)), captionStyle(caption)],
    ]);
  }
}

function draw(source: VectorSource, drawings: (Drawing | false | null | undefined)[]): void {
  source.clear();
  for (const [geometry, style] of drawings.filter((drawing) => !!drawing)) {
    const feature = new Feature(geometry);
    feature.setStyle(style);
    source.addFeature(feature);
  }
}

function bandDrawing(points: Point[], width: number, style: (pixels: number) => Style | Style[]): Drawing {
  // A line with no length is not drawn, and a dab should show as a disc.
  const [x = 0, y = 0] = points.at(-1) ?? [];
  return [lineOf([...points, [x + width / 20, y]]), (_, resolution) => style(width / resolution)];
}

function strokesOf(state: EditorState): Drawing[] {
  if (state.tool !== "strokes" || !isShown(state, "domains")) return [];
  return runBehind(state.history.present).strokes.map(({ points, width, classId }) =>
    bandDrawing(points, width, (pixels) =>
      lineStyle(classOf(state.domains, classId)?.colour ?? UNKNOWN_COLOUR, pixels),
    ),
  );
}
