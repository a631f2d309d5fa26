/** One face with its photo on it. */
import { CanvasTexture, DoubleSide, Float32BufferAttribute, Mesh, ShaderMaterial } from "three";

import { download } from "../download";
import { behind, geometryOf } from "./drawing";
import type { Look, MapLoader, SceneFace, ShapedFace } from "./look";

export type Rendition = "thumbnail" | "preview";

const MAP_OPACITY = 0.35;

const vertexShader = `
  #include <clipping_planes_pars_vertex>
  attribute vec3 photoPoint;
  varying vec3 inPhoto;
  void main() {
    inPhoto = photoPoint;
    #include <begin_vertex>
    #include <project_vertex>
    #include <clipping_planes_vertex>
  }`;

// From behind, a photo is a mirror image of what anybody saw, so it is dimmed.
const fragmentShader = `
  #include <clipping_planes_pars_fragment>
  uniform sampler2D photo;
  varying vec3 inPhoto;
  void main() {
    #include <clipping_planes_fragment>
    gl_FragColor = vec4(texture2D(photo, inPhoto.xy / inPhoto.z).rgb * (gl_FrontFacing ? 1.0 : 0.8), 1.0);
  }`;

export function photoMesh({ ring, triangles, photoPoints }: ShapedFace, picture: OffscreenCanvas, size: Rendition) {
  const geometry = geometryOf(ring.flatMap((point) => point.toArray())).setIndex(triangles);
  geometry.setAttribute("photoPoint", new Float32BufferAttribute(photoPoints, 3));
  const texture = Object.assign(new CanvasTexture(picture), { anisotropy: 4 });
  const material = new ShaderMaterial({
    ...{ vertexShader, fragmentShader, uniforms: { photo: { value: texture } } },
    ...{ side: DoubleSide, clipping: true, ...behind(size === "preview" ? 1 : 2) },
  });
  material.addEventListener("dispose", () => texture.dispose());
  return new Mesh(geometry, material);
}

/** The photo, under its map where one is given. */
export async function pictureOf(
  face: SceneFace,
  size: Rendition,
  mapping: { load: MapLoader; colours: Look["colours"] } | null,
  signal: AbortSignal,
): Promise<OffscreenCanvas> {
  const image = async (url: string) => createImageBitmap(await download(url, signal));
  const [photo, map] = await Promise.all([image(face[size]), mapping?.load(face)]);
  const canvas = new OffscreenCanvas(photo.width, photo.height);
  // Kept off the graphics card, which would otherwise hold every photo twice.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser has no room for another picture.");
  context.drawImage(photo, 0, 0);
  photo.close();
  context.scale(canvas.width / face.width, canvas.height / face.height);
  context.globalAlpha = MAP_OPACITY;
  if (map?.maskUrl) context.drawImage(await image(map.maskUrl), 0, 0, face.width, face.height);
  Object.assign(context, { strokeStyle: "white", lineWidth: face.width / 500, lineJoin: "round" });
  for (const { class_id, rings } of map?.regions ?? []) {
    const path = new Path2D(rings.map((ring) => `M${ring.join(" ")}Z`).join(""));
    context.fillStyle = mapping?.colours[class_id] ?? "gray";
    context.fill(path, "evenodd");
    context.stroke(path);
  }
  return canvas;
}
