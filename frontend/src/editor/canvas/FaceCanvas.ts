import OlMap from "ol/Map";

import type { Editor } from "../Editor";
import { Camera } from "./Camera";
import { GestureLayers } from "./GestureLayers";
import { MapLayers } from "./MapLayers";
import { PhotoLayers } from "./PhotoLayers";
import { connectPointer } from "./pointerInput";

/** Screen pixels that a hand may slip during a click. */
const CLICK_TOLERANCE = 4;

/** Draws an editor's state with OpenLayers, and feeds it the pointer. */
export class FaceCanvas {
  readonly photo: PhotoLayers;
  private readonly map: OlMap;
  private readonly stops: (() => void)[];

  constructor(target: HTMLElement, editor: Editor, accent: string) {
    const onError = (what: string) => editor.update({ problem: `${what} did not load. Reload the page to try again.` });
    this.photo = new PhotoLayers(editor.size, onError);
    const overlays = new MapLayers(editor.size, onError);
    const gestures = new GestureLayers(accent);
    this.map = new OlMap({
      target,
      controls: [],
      interactions: [],
      moveTolerance: CLICK_TOLERANCE,
      layers: [...this.photo.layers, ...overlays.layers, ...gestures.layers],
    });
    const camera = new Camera(this.map, editor.size);
    connectPointer(this.map, editor);

    const showState = () => {
      overlays.show(editor.state);
      gestures.showSelection(editor.state);
    };
    showState();
    this.stops = [
      editor.stateChanged.listen(showState),
      editor.zoomed.listen((zoom) => camera.zoom(zoom)),
      editor.sketched.listen((sketch) => {
        gestures.showSketch(sketch);
        target.style.setProperty("--tool-cursor", sketch.cursor ?? "default");
      }),
    ];
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    this.map.dispose();
  }
}
