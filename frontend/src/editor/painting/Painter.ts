import { regionBounds } from "../geometry/regions";
import type { Region } from "../types";
import type { PaintedRegion, PaintOrder, Scene, View } from "./scene";

/** The page's end of the painter's worker. Regions never change, so only those that came or went are sent. */
export class Painter {
  regions: Region[] = [];
  scene: Scene | undefined;

  private readonly worker = new Worker(new URL("./painter.worker.ts", import.meta.url), { type: "module" });
  private readonly keys = new Map<Region, number>();
  private nextKey = 0;
  private sentScene: Scene | undefined;
  private isBusy = false;
  private waiting: (() => void) | null = null;

  constructor(onError: () => void) {
    this.worker.onerror = onError;
  }

  /** One that is overtaken while it waits for the worker is never painted, and never settles. */
  paint(view: View): Promise<ImageBitmap> {
    return new Promise((resolve) => {
      const send = () => {
        [this.isBusy, this.waiting] = [true, null];
        this.worker.onmessage = ({ data }: MessageEvent<ImageBitmap>) => {
          this.isBusy = false;
          resolve(data);
          this.waiting?.();
        };
        this.worker.postMessage(this.orderFor(view));
      };
      if (this.isBusy) this.waiting = send;
      else send();
    });
  }

  dispose(): void {
    this.worker.terminate();
  }

  private orderFor(view: View): PaintOrder {
    const unsent = new Set(this.regions);
    const removed: number[] = [];
    for (const [region, key] of this.keys) {
      if (unsent.delete(region)) continue;
      removed.push(key);
      this.keys.delete(region);
    }
    const added = [...unsent].map((region): PaintedRegion => {
      const key = this.nextKey++;
      this.keys.set(region, key);
      const rings = region.rings.map((ring) => Float32Array.from(ring.flat()));
      return { key, classId: region.class_id, bounds: regionBounds(region), rings };
    });
    const scene = this.scene === this.sentScene ? undefined : this.scene;
    this.sentScene = this.scene;
    return { view, scene, added, removed };
  }
}
