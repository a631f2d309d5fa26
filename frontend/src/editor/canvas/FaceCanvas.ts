import OlMap from "ol/Map";

import { t } from "../../language";
import type { Editor } from "../Editor";
import { Camera } from "./Camera";
import { ForecastLayer } from "./ForecastLayer";
import { GestureLayers } from "./GestureLayers";
import { MapLayers } from "./MapLayers";
import { PhotoLayers } from "./PhotoLayers";
import { connectPointer } from "./pointerInput";
import { ScaleBar } from "./ScaleBar";

/** Draws an editor's state with OpenLayers, and feeds it the pointer. */
export class FaceCanvas {
  readonly photo: PhotoLayers;
  private readonly stops: (() => void)[];

  constructor(target: HTMLElement, editor: Editor, accent: string) {
    // What has been drawn is written on the element, for a script to wait on.
    this.photo = new PhotoLayers(
      editor.size,
      (what) => {
        target.dataset.photoShown = what;
        editor.photoShown.emit();
      },
      () => editor.update({ problem: t("The photo did not load. Reload the page to try again.") }),
    );
    const overlays = new MapLayers(
      editor.size,
      () => (target.dataset.mapPainted = ""),
      () => editor.update({ problem: t("A layer of the map did not load. Reload the page to try again.") }),
    );
    const forecast = new ForecastLayer();
    const gestures = new GestureLayers(accent);
    const layers = [...this.photo.layers, ...overlays.layers, forecast.layer, ...gestures.layers];
    const map = new OlMap({ target, controls: [], interactions: [], layers });
    const camera = new Camera(map, editor.size);
    const scaleBar = new ScaleBar(map, editor.size);
    const pointer = new AbortController();
    connectPointer(map, target, editor, pointer.signal);

    const showState = () => {
      const { light, swipe } = editor.state;
      const { brightness, contrast } = light;
      const isAsTaken = brightness === 1 && contrast === 1;
      target.style.setProperty(
        "--photo-filter",
        isAsTaken ? "none" : `brightness(${brightness}) contrast(${contrast})`,
      );
      target.style.setProperty("--map-clip", swipe === null ? "none" : `inset(0 0 0 ${swipe}%)`);
      overlays.show(editor.state);
      forecast.show(editor.state);
      scaleBar.show(editor.state);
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
      () => pointer.abort(),
      () => overlays.dispose(),
      () => map.dispose(),
    ];
  }

  dispose(): void {
    for (const stop of this.stops) stop();
  }
}
