import { ApiError } from "../api/errors";
import { t } from "../language";
import { postPhoto } from "./postPhoto";
import { foldersOf, kindOf } from "./subjects";
import type { Send } from "./UploadQueue";

export const sendPhoto: Send = async ({ mineId, file, place, subject }, onProgress) => {
  await requireReadable(file);
  const fields = { ...place, kind: kindOf(subject), ...(subject === "sorted" && { rock_type: rockTypeOf(file) }) };
  const { is_duplicate, face } = await postPhoto(mineId, file, fields, onProgress);
  return { kind: is_duplicate ? "duplicate" : "added", face };
};

function rockTypeOf(file: File): string {
  const folder = foldersOf(file).at(-1);
  if (!folder) throw new ApiError(t("It is in no domain's folder. Choose or drop the folders."), 0, "unsorted");
  return folder;
}

/** A file on a card that has been pulled out would otherwise fail like a lost connection. */
async function requireReadable(file: File): Promise<void> {
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    throw new ApiError(t("The file can no longer be read. Choose it again."), 0, "unreadable");
  }
}
