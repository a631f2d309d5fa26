/** Of the image's longer side. */
const STRIPES = 90;

/** Keeps thin diagonal stripes of an image, so that it is not taken for a domain and the rock shows through. */
export function striped(image: HTMLImageElement): HTMLCanvasElement {
  const { width, height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser gave no canvas.");
  const spacing = Math.max(width, height) / STRIPES;
  for (let x = -height; x < width; x += spacing) {
    context.moveTo(x, 0);
    context.lineTo(x + height, height);
  }
  context.lineWidth = spacing / 5;
  context.stroke();
  context.globalCompositeOperation = "source-in";
  context.drawImage(image, 0, 0);
  return canvas;
}
