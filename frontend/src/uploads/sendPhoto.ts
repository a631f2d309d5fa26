import { ApiError, refusal, unreachable } from "../api/errors";
import { whileSignedIn } from "../api/expiry";
import type { Schemas } from "../api/types";
import { foldersOf, kindOf } from "./subjects";
import type { Send } from "./UploadQueue";

export const sendPhoto: Send = async ({ mineId, file, place, subject }, onProgress) => {
  await requireReadable(file);
  const form = new FormData();
  form.set("level", place.level);
  form.set("heading", place.heading);
  form.set("kind", kindOf(subject));
  if (subject === "sorted") form.set("rock_type", rockTypeOf(file));
  form.set("file", file);
  const response = await whileSignedIn((token) => post(`/api/v1/mines/${mineId}/faces`, form, token, onProgress));
  const body: unknown = await response.json().catch(() => null);
  if (!response.ok || !body) throw refusal(response.status, body);
  const { is_duplicate, face } = body as Schemas["UploadResult"];
  return { kind: is_duplicate ? "duplicate" : "added", face };
};

function rockTypeOf(file: File): string {
  const folder = foldersOf(file).at(-1);
  if (!folder) throw new ApiError("It is in no domain's folder. Choose or drop the folders.", 0, "unsorted");
  return folder;
}

/** A file on a card that has been pulled out would otherwise fail like a lost connection. */
async function requireReadable(file: File): Promise<void> {
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    throw new ApiError("The file can no longer be read. Choose it again.", 0, "unreadable");
  }
}

/** `fetch` does not tell how much of a request has gone. */
function post(url: string, form: FormData, csrfToken: string, onProgress: (share: number) => void): Promise<Response> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", url);
    request.setRequestHeader("X-CSRFToken", csrfToken);
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onload = () => resolve(new Response(request.responseText, { status: request.status }));
    request.onerror = request.onabort = () => reject(unreachable());
    request.send(form);
  });
}
