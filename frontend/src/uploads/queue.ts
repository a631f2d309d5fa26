import { refreshPage } from "../api/queryClient";
import { sendPhoto } from "./sendPhoto";
import { isUnfinished, UploadQueue } from "./UploadQueue";

const REFRESH_MS = 1000;
let refreshing: number | undefined;

/** Outside React, so that uploads carry on while the user moves between pages. */
export const uploadQueue = new UploadQueue(async (upload, onProgress) => {
  const result = await sendPhoto(upload, onProgress);
  refreshing ??= window.setTimeout(() => {
    refreshing = undefined;
    refreshPage();
  }, REFRESH_MS);
  return result;
});

export function isUploading(): boolean {
  return uploadQueue.uploads.get().some(isUnfinished);
}
