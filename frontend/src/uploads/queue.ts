import { isOffline } from "../api/connection";
import { hasCode } from "../api/errors";
import { refreshPage } from "../api/queryClient";
import { addNewFace } from "../offline/newFaces";
import { sendPhoto } from "./sendPhoto";
import { isUnfinished, type Send, UploadQueue } from "./UploadQueue";

const REFRESH_MS = 1000;
let refreshing: number | undefined;

const keepOnDevice: Send = async ({ mineId, file, place }) => ({
  kind: "kept",
  face: { id: await addNewFace(mineId, file, place), name: file.name },
});

/** Outside React, so that uploads carry on between pages. With no network, faces go to the journal. */
export const uploadQueue = new UploadQueue(async (upload, onProgress) => {
  const mayKeep = () => upload.subject === "faces" && isOffline.get();
  if (mayKeep()) return keepOnDevice(upload, onProgress);
  try {
    const result = await sendPhoto(upload, onProgress);
    refreshing ??= window.setTimeout(() => {
      refreshing = undefined;
      refreshPage();
    }, REFRESH_MS);
    return result;
  } catch (error) {
    if (hasCode(error, "unreachable") && mayKeep()) return keepOnDevice(upload, onProgress);
    throw error;
  }
});

export function isUploading(): boolean {
  return uploadQueue.uploads.get().some(isUnfinished);
}
