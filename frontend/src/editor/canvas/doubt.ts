/** How the model's confidence is painted: clear where it is sure, and a colour that no rock has where it is not. */
const DOUBT_RGB = [255, 0, 200] as const;

/** From sure to doubtful, for the legend. */
export const DOUBT_GRADIENT = `linear-gradient(to right, transparent, rgb(${DOUBT_RGB.join(" ")}))`;

const SURE = 0.9;
const DOUBTFUL = 0.4;

/** Repaints grey RGBA pixels, in which 255 means sure, in place. */
export function paintDoubt(pixels: Uint8ClampedArray): void {
  for (let index = 0; index < pixels.length; index += 4) {
    const confidence = (pixels[index] ?? 0) / 255;
    [pixels[index], pixels[index + 1], pixels[index + 2]] = DOUBT_RGB;
    pixels[index + 3] = (255 * (SURE - confidence)) / (SURE - DOUBTFUL);
  }
}

export function doubtImage(grey: HTMLImageElement): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: grey.width, height: grey.height });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser gave no canvas.");
  context.drawImage(grey, 0, 0);
  const image = context.getImageData(0, 0, canvas.width, canvas.height);
  paintDoubt(image.data);
  context.putImageData(image, 0, 0);
  return canvas;
}
