import type { NewFace, PhotoFiles } from "./entries";

/** Browsers ignore the EXIF orientation of a WebP, so a drawing on one might not fit the server's photo. */
const TURNED_AS_ON_THE_SERVER = /^image\/(jpeg|png|heic|heif)$/;
const THUMBNAIL_SIDE = 480;
/** The largest canvas that an iPad allows. */
const PREVIEW_SIDE = 4096;

type Rendered = Pick<NewFace, "size"> & Omit<PhotoFiles, "original">;

/** A photo's upright size and smaller images of it, or null where this browser cannot show it. */
export async function renderPhoto(file: File): Promise<Rendered | null> {
  if (!TURNED_AS_ON_THE_SERVER.test(file.type)) return null;
  const photo = await createImageBitmap(file).catch(() => null);
  if (!photo) return null;
  const size = { width: photo.width, height: photo.height };
  const [thumbnail, preview] = [await reduced(photo, THUMBNAIL_SIDE), await reduced(photo, PREVIEW_SIDE)];
  photo.close();
  return { size, thumbnail, preview };
}

async function reduced(photo: ImageBitmap, longestSide: number): Promise<Blob | undefined> {
  const scale = longestSide / Math.max(photo.width, photo.height);
  if (scale >= 1) return undefined;
  const canvas = new OffscreenCanvas(Math.ceil(photo.width * scale), Math.ceil(photo.height * scale));
  canvas.getContext("2d")?.drawImage(photo, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.88 }).catch(() => undefined);
}
