/** What the page writes over the picture, so that one knows where one is. */
import { type Plane, Vector3 } from "three";

import { placeOf } from "../../faces/states";
import { azimuthOf } from "../geometry/sections";
import type { ShapedFace } from "./look";
import type { Rig } from "./Rig";
import { headingsOf } from "./workings";

/** Screen pixels that a label keeps to itself. */
const LABEL_ROOM = { x: 150, y: 26 };

/** Metres up the screen. Closer than this, a far heading's name would seem to belong to the face in front. */
const CLOSE_UP = 10;

export interface Bearings {
  width: number;
  height: number;
  /** The way that is up the screen, in degrees clockwise from grid north. */
  azimuth: number;
  /** Of the middle of the view, in the mine grid. */
  middle: Vector3;
  pixelsPerMetre: number;
  labels: { text: string; x: number; y: number }[];
}

export function bearingsOf(faces: ShapedFace[], rig: Rig, section: Plane | null, origin: number[]): Bearings {
  const { size, target, camera } = rig;
  const labels: Bearings["labels"] = [];
  const pixelsPerMetre = rig.pixelsPerMetre(target);
  const isClose = !rig.isPlan && size.y / pixelsPerMetre < CLOSE_UP;
  for (const heading of isClose ? [] : headingsOf(faces)) {
    const last = heading.findLast(({ centre }) => (section?.distanceToPoint(centre) ?? 0) >= 0);
    if (!last?.face.heading) continue;
    const { centre, normal, radius, face } = last;
    const top = rig.onScreen(centre.clone().addScaledVector(rig.isPlan ? normal : camera.up, radius + 1));
    if (!top || top.x < 0 || top.y < 0 || top.x > size.x || top.y > size.y) continue;
    if (labels.some(({ x, y }) => Math.abs(x - top.x) < LABEL_ROOM.x && Math.abs(y - top.y) < LABEL_ROOM.y)) continue;
    // Headings are often named after their level.
    labels.push({ text: face.heading.includes(face.level) ? face.heading : placeOf(face), x: top.x, y: top.y });
  }
  const right = new Vector3().setFromMatrixColumn(camera.matrixWorld, 0);
  return {
    width: size.x,
    height: size.y,
    azimuth: azimuthOf(new Vector3(-right.y, right.x)),
    middle: new Vector3().fromArray(origin).add(target),
    pixelsPerMetre,
    labels,
  };
}
