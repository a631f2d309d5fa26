import { boxesMeet, cornersOf, cyclic } from "../geometry/plane";
import type { Point } from "../types";
import { MARK_COLOURS, PAPER, UNKNOWN_COLOUR } from "./palette";
import type { Pen } from "./Pen";
import type { PaintedRegion, Scene } from "./scene";

/** Contacts fade later than the fill, so that a faint map still shows where they run. */
const CONTACT_OPACITY_GAIN = 4;
/** Screen pixels. Captions on smaller objects would bury each other. */
const SMALLEST_CAPTIONED = 36;
const MARK_WIDTHS = { contact: 2, fault: 3.5, joint: 1.5, channel: 5, sample: 1, note: 1, comment: 5 };
const DOT_RADIUS = 6;

export function paintMap(pen: Pen, scene: Scene, regions: PaintedRegion[]): void {
  if (scene.opacity.domains) paintDomains(pen, scene, regions);
  pen.context.globalAlpha = scene.opacity.marks;
  if (scene.outline) paintOutline(pen, scene.outline);
  pen.context.globalAlpha = scene.opacity.occlusions;
  if (scene.opacity.occlusions) paintObjects(pen, scene);
  pen.context.globalAlpha = scene.opacity.marks;
  if (scene.opacity.marks) paintMarks(pen, scene);
}

function paintDomains(pen: Pen, { colours, opacity, areContactsInferred }: Scene, regions: PaintedRegion[]): void {
  const paths = regions
    .filter(({ bounds }) => boxesMeet(bounds, pen.view.area))
    .map(({ rings, classId }) => ({
      path: rings.reduce((path, ring) => pen.trace(path, ring, true), new Path2D()),
      colour: colours[classId] ?? UNKNOWN_COLOUR,
    }));
  pen.context.globalAlpha = opacity.domains;
  for (const { path, colour } of paths) pen.fill(path, colour);
  pen.context.globalAlpha = Math.min(1, opacity.domains * CONTACT_OPACITY_GAIN);
  // Dashed is what a geological map uses for an inferred contact.
  for (const { path } of paths) pen.line(path, PAPER, 1.25, areContactsInferred);
}

function paintObjects(pen: Pen, { objects }: Scene): void {
  const inView = objects.filter(({ box }) => boxesMeet(box, pen.view.area));
  for (const { ring, colour, hidesRock, isProposed } of inView) {
    const path = pen.path(ring, true);
    if (hidesRock) pen.hatch(path, colour);
    pen.line(path, colour, 2, isProposed);
  }
  for (const { box, caption } of inView) {
    const [x, y] = pen.onScreen([box[0], box[1]]);
    if (box[2] - box[0] > SMALLEST_CAPTIONED * pen.view.resolution) pen.caption(caption, [x, y - 19]);
  }
}

/** What lies outside it is dimmed. */
function paintOutline(pen: Pen, outline: Point[]): void {
  pen.fill(pen.trace(pen.path(cornersOf(pen.view.area), true), outline.flat(), true), "rgba(0, 0, 0, 0.45)");
  pen.line(pen.path(outline, true), PAPER, 2.5);
}

function paintMarks(pen: Pen, { marks }: Scene): void {
  for (const { kind, points, caption } of marks) {
    const [x, y] = pen.onScreen(cyclic(points, -1));
    if (points.length > 1) {
      pen.line(pen.path(points, false), MARK_COLOURS[kind], MARK_WIDTHS[kind]);
    } else {
      const dot = new Path2D();
      dot.roundRect(x - DOT_RADIUS, y - DOT_RADIUS, 2 * DOT_RADIUS, 2 * DOT_RADIUS, kind === "note" ? 1 : DOT_RADIUS);
      pen.line(dot, MARK_COLOURS[kind], MARK_WIDTHS[kind]);
      pen.fill(dot, MARK_COLOURS[kind]);
    }
    if (caption) pen.caption(caption, [x + DOT_RADIUS + 3, y - 8]);
  }
}
