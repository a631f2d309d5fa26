/** Paints the map away from the page's thread, where a crowded one would hold up the pointer. */
import { paintMap } from "./paintMap";
import { Pen } from "./Pen";
import type { PaintedRegion, PaintOrder, Scene } from "./scene";

const regions = new Map<number, PaintedRegion>();
let scene: Scene | undefined;

self.onmessage = ({ data: order }: MessageEvent<PaintOrder>) => {
  scene = order.scene ?? scene;
  for (const key of order.removed) regions.delete(key);
  for (const region of order.added) regions.set(region.key, region);

  const { area, resolution, pixelRatio } = order.view;
  const pixels = (length: number) => Math.max(1, Math.round((length / resolution) * pixelRatio));
  const canvas = new OffscreenCanvas(pixels(area[2] - area[0]), pixels(area[3] - area[1]));
  const context = canvas.getContext("2d");
  if (!context || !scene) throw new Error("The browser gave no canvas.");
  paintMap(new Pen(context, order.view), scene, [...regions.values()]);
  const image = canvas.transferToImageBitmap();
  self.postMessage(image, { transfer: [image] });
};
