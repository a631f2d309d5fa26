import type { FaceDetail } from "../api/types";
import type { Place } from "../uploads/UploadQueue";
import { database, writing } from "./database";
import { askToPersist, explainStorageError } from "./device";
import { removeDrawings } from "./drawings";
import type { NewFace, PhotoFiles } from "./entries";
import { announceChange } from "./journal";
import { renderPhoto } from "./renderPhoto";
import { newUuid } from "./uuid";

/** Makes a face on this device, and returns its id. It rejects with a message for the user. */
export async function addNewFace(mineId: string, file: File, place: Place): Promise<string> {
  const id = newUuid();
  const name = file.name.replace(/\.[^.]+$/, "");
  try {
    // Before it is decoded, which is when a tablet short of memory closes the tab.
    const transaction = await writing(["newFaces", "photos"]);
    const face = { id, mineId, fileName: file.name, name, ...place, changedAt: Date.now() };
    await Promise.all([
      transaction.objectStore("newFaces").put(face),
      transaction.objectStore("photos").put({ original: file }, id),
      transaction.done,
    ]);
  } catch (error) {
    throw new Error(explainStorageError(error), { cause: error });
  }
  void askToPersist();
  const rendered = await renderPhoto(file);
  if (rendered) {
    const { size, ...files } = rendered;
    // With no room for the smaller images, the original stands in for them.
    await amendNewFace(id, { size }, { original: file, ...files }).catch(() => amendNewFace(id, { size }));
  }
  await announceChange();
  return id;
}

export async function amendNewFace(id: string, changes: Partial<NewFace>, files?: PhotoFiles): Promise<void> {
  const transaction = await writing(["newFaces", "photos"]);
  const stored = await transaction.objectStore("newFaces").get(id);
  if (!stored) return;
  const face = { ...stored, ...changes };
  await transaction.objectStore("newFaces").put(face);
  if (face.isSent) await transaction.objectStore("photos").delete(id);
  else if (files) await transaction.objectStore("photos").put(files, id);
  await transaction.done;
  await announceChange();
}

export async function removeNewFace(id: string): Promise<void> {
  const transaction = await writing(["newFaces", "photos"]);
  await transaction.objectStore("newFaces").delete(id);
  await transaction.objectStore("photos").delete(id);
  await transaction.done;
  await announceChange();
}

export async function discardNewFace(id: string): Promise<void> {
  await removeDrawings(({ faceId }) => faceId === id);
  await removeNewFace(id);
}

export async function photoOf(id: string): Promise<PhotoFiles | undefined> {
  return (await database()).get("photos", id);
}

/** One for each image while the page is open, since a new address would make the editor load the photo again. */
const objectUrls = new Map<string, string>();

/** The face as the server would give it. With no tiles and no features, the editor offers its manual tools. */
export async function asFace(face: NewFace): Promise<FaceDetail> {
  const { id, name, level, heading, fileName, size } = face;
  const files = await photoOf(id);
  const urlOf = (kind: keyof PhotoFiles): string => {
    const [key, blob] = [`${id} ${kind}`, files?.[kind]];
    if (blob && !objectUrls.has(key)) objectUrls.set(key, URL.createObjectURL(blob));
    return objectUrls.get(key) ?? (kind === "original" ? "" : urlOf("original"));
  };
  return {
    id,
    name,
    level,
    heading,
    number: "",
    proposal: null,
    kind: "face",
    state: "uploaded",
    created_at: new Date(face.changedAt).toISOString(),
    photo: { file_name: fileName, width: 0, height: 0, ...size, taken_at: null, is_generated: false },
    urls: {
      thumbnail: urlOf("thumbnail"),
      preview: urlOf("preview"),
      full: urlOf("original"),
      tiles: "",
      features: "",
    },
    history: [],
    previous: null,
  };
}
