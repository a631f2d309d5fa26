import { Vector3 } from "three";
import { expect, test } from "vitest";

import { merged, readChunk } from "./chunks";
import { shapeOf } from "./faces";
import { azimuthOf, planeOf, trace } from "./sections";

const ORIGIN = [352_000, 8_651_000, 4200];
/** Seen looking north: 4 m by 3 m at a centimetre a pixel, about the middle of the photo. */
const FACE = {
  id: "north",
  width: 400,
  height: 300,
  plane: { origin: [352_100.125, 8_651_234.321, 4201.5], right: [1, 0, 0], up: [0, 0, 1] },
  homography: [
    [0.01, 0, -2],
    [0, -0.01, 1.5],
    [0, 0, 1],
  ],
  outline: [
    [0, 0],
    [400, 0],
    [400, 300],
    [0, 300],
  ],
};

test("the left of a face seen looking north lies to the west, to the millimetre in float32", () => {
  const { ring, normal } = shapeOf(FACE, ORIGIN);
  const topLeft = [...new Float32Array(ring[0]?.toArray() ?? [])];
  expect(topLeft.map((metres) => metres.toFixed(3))).toEqual(["98.125", "234.321", "3.000"]);
  expect(azimuthOf(normal)).toBeCloseTo(0);
});

test.each([FACE.outline, FACE.outline.toReversed()])("a face's front is towards its photographer", (...outline) => {
  const { ring, triangles, normal } = shapeOf({ ...FACE, outline }, ORIGIN);
  const [a, b, c] = triangles.map((corner) => ring[corner]) as [Vector3, Vector3, Vector3];
  expect(b.clone().sub(a).cross(c.clone().sub(a)).normalize().dot(normal)).toBeCloseTo(-1);
});

test("a photo taken askew is not stretched evenly: the middle of the rock shows the pixel that saw it", () => {
  // The top edge runs from 0 to 8 m, and its 4 m mark is at pixel 266.7 of 400.
  const homography = [
    [0.01, 0, 0],
    [0, -0.01, 0],
    [-0.00125, 0, 1],
  ];
  const { ring, photoPoints } = shapeOf({ ...FACE, homography }, ORIGIN);
  expect(ring[1]?.distanceTo(ring[0] ?? new Vector3())).toBeCloseTo(8);
  const middle = new Vector3().fromArray(photoPoints).lerp(new Vector3().fromArray(photoPoints, 3), 0.5);
  expect((middle.x / middle.z) * 400).toBeCloseTo(266.67, 1);
});

/** A wall 2 m square that runs north from the chunk's origin. Its lower triangle is observed. */
function packedWall(): ArrayBuffer {
  const positions = new Float32Array([0, 0, 0, 0, 2, 0, 0, 2, 2, 0, 0, 2]);
  return new Uint32Array([1, 7, 4, 2, 1, ...new Uint32Array(positions.buffer), 0, 1, 2, 0, 2, 3]).buffer;
}

test("chunks merge in their own places, with what is observed kept apart", () => {
  const walls = [10, 20].flatMap((east) => readChunk(packedWall(), new Vector3(east, 0, 0)));
  const { observed, interpolated } = merged(walls);
  expect(walls.map(({ classId }) => classId)).toEqual([7, 7]);
  expect(observed.index?.array).toEqual(Uint32Array.of(0, 1, 2, 4, 5, 6));
  expect(interpolated.index?.array).toEqual(Uint32Array.of(0, 2, 3, 4, 6, 7));
  expect([0, 4].map((vertex) => observed.getAttribute("position").getX(vertex))).toEqual([10, 20]);
});

test("a chunk that is cut short is refused", () => {
  expect(() => readChunk(packedWall().slice(0, -4), new Vector3())).toThrow("cut short");
});

test("a level section keeps what is below it, and traces what it cuts", () => {
  const plane = planeOf({ azimuth: null, pivot: [0, 0, 4201], offset: 0.5 }, ORIGIN);
  expect(plane.distanceToPoint(new Vector3(0, 0, 0))).toBe(0.5);
  const ends: number[] = [];
  for (const { positions, observed } of readChunk(packedWall(), new Vector3())) trace(plane, positions, observed, ends);
  expect(ends).toEqual([0, 2, 0.5, 0, 0.5, 0.5]);
});
