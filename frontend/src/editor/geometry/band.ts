import type { Point } from "../types";
import { cross, cyclic, samePoint } from "./plane";

/** Radians between the points of a rounded end or corner. */
const ARC_STEP = Math.PI / 6;

/**
 * A ring round all that lies within half a width of a path. It may cross itself, and means what it winds round.
 * One point gives a disc.
 */
export function bandRound(path: Point[], width: number): Point[] {
  const points = path.filter((point, index) => index === 0 || !samePoint(point, cyclic(path, index - 1)));
  const radius = width / 2;
  if (points.length < 2) return points.flatMap((centre) => arc(centre, radius, 0, 2 * Math.PI).slice(1));

  // Out along one side and back along the other, so that an end is a corner like any other.
  const tour = [...points, ...points.slice(1, -1).reverse()];
  return tour.flatMap((point, index) => {
    const [before, after] = [cyclic(tour, index - 1), cyclic(tour, index + 1)];
    const [arriving, leaving] = [sideOf(before, point), sideOf(point, after)];
    const turn = (leaving - arriving + 4 * Math.PI) % (2 * Math.PI);
    if (cross(before, point, after) > 0 || (cross(before, point, after) === 0 && Math.abs(turn - Math.PI) < 1)) {
      return arc(point, radius, arriving, turn);
    }
    // Inside a bend, going by the corner itself keeps short segments from folding the band inside out.
    const [end, start] = [offset(point, radius, arriving), offset(point, radius, leaving)];
    return cross(before, point, after) === 0 ? [end] : [end, point, start];
  });
}

function sideOf(from: Point, to: Point): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0]) - Math.PI / 2;
}

function offset([x, y]: Point, radius: number, angle: number): Point {
  return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
}

function arc(centre: Point, radius: number, start: number, turn: number): Point[] {
  const steps = Math.ceil(turn / ARC_STEP);
  if (turn < ARC_STEP / 2) return [offset(centre, radius, start + turn / 2)];
  return Array.from({ length: steps + 1 }, (_, step) => offset(centre, radius, start + (turn * step) / steps));
}
