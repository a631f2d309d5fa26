/** Where the camera goes when the user asks for something to look at. */
import { MathUtils, Vector3 } from "three";

import { azimuthOf, planeOf, type Section, towards } from "./geometry/sections";
import type { ShapedFace } from "./scene/look";
import type { Viewer } from "./scene/Viewer";

/** Degrees off the line of the drives, and down. Both the photos and the surfaces between them then show. */
const [TURN, TILT] = [52, 20];
/** Metres between a face and the section that clears the view of it. */
const STAND_OFF = 0.05;
/** Metres. */
const SURROUNDINGS = 10;
/** A face that looks further up or down than this sine is that of a raise or a winze. */
const STEEP = 0.7;

/** Everything or, given a face, its surroundings. */
export function showAll({ rig, faces: all }: Viewer, round?: ShapedFace): void {
  const faces = round ? all.filter(({ centre }) => centre.distanceTo(round.centre) < SURROUNDINGS) : all;
  const ahead = faces.reduce((sum, { normal }) => sum.add(normal), new Vector3());
  const direction = towards(azimuthOf(ahead) - TURN).setZ(-Math.tan(MathUtils.degToRad(TILT)));
  rig.frame(
    faces.flatMap(({ ring }) => ring),
    direction,
  );
}

/** As the geologist stood. Returns the section that takes away the earlier faces, which would be in the way. */
export function showFace({ rig, origin }: Viewer, { ring, normal, centre }: ShapedFace): Section {
  const azimuth = Math.abs(normal.z) > STEEP ? null : Math.round(azimuthOf(normal)) % 360;
  const nearest = Math.min(...ring.map((point) => point.clone().sub(centre).dot(towards(azimuth))));
  rig.frame(ring, normal);
  return { azimuth, pivot: new Vector3().fromArray(origin).add(centre).toArray(), offset: nearest - STAND_OFF };
}

/** Square on to the section, taking in the faces that it passes near. */
export function showSection({ rig, faces, origin }: Viewer, section: Section): void {
  const plane = planeOf(section, origin);
  const near = faces.filter(({ centre, radius }) => Math.abs(plane.distanceToPoint(centre)) < 2 * radius);
  rig.frame(
    (near.length > 0 ? near : faces).flatMap(({ ring }) => ring),
    plane.normal,
  );
}

/** Through the face nearest the middle of the view: level, or across its drive. */
export function newSection({ rig, faces, origin }: Viewer, isLevel: boolean, selected: string | null): Section {
  const away = ({ face, centre }: ShapedFace) => (face.id === selected ? -1 : centre.distanceTo(rig.target));
  const [{ centre, normal } = { centre: rig.target, normal: towards(0) }] = faces.toSorted((a, b) => away(a) - away(b));
  const pivot = new Vector3().fromArray(origin).add(centre).toArray();
  return isLevel
    ? { azimuth: null, pivot, offset: 0 }
    : { azimuth: Math.round(azimuthOf(normal)) % 360, pivot, offset: -1 };
}
