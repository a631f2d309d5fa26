import { probe } from "../api/connection";
import { refusal, unreachable } from "../api/errors";
import { whileSignedIn } from "../api/expiry";
import type { Schemas } from "../api/types";

/** Not a limit on the whole upload, which over a thin link may take far longer. */
const SILENCE_MS = 120_000;

type OnProgress = (share: number) => void;

export async function postPhoto(
  mineId: string,
  file: File,
  fields: Omit<Schemas["UploadRequest"], "file">,
  onProgress?: OnProgress,
): Promise<Schemas["UploadResult"]> {
  const result = await postForm(`/api/v1/mines/${mineId}/faces`, file, fields, onProgress);
  if (!result) throw refusal(200, result);
  return result as Schemas["UploadResult"];
}

/** The answer's JSON, or null where it has none. */
export async function postForm(
  url: string,
  file: Blob,
  fields: Record<string, string | number>,
  onProgress?: OnProgress,
): Promise<unknown> {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, String(value));
  form.set("file", file);
  const response = await whileSignedIn((token) => post(url, form, token, onProgress));
  const body: unknown = await response.json().catch(() => null);
  if (!response.ok) throw refusal(response.status, body);
  return body;
}

/** `fetch` does not tell how much of a request has gone. */
function post(url: string, form: FormData, csrfToken: string, onProgress?: OnProgress): Promise<Response> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    const awaitNews = () => setTimeout(() => request.abort(), SILENCE_MS);
    let silence = awaitNews();
    request.open("POST", url);
    request.setRequestHeader("X-CSRFToken", csrfToken);
    request.upload.onprogress = ({ loaded, total }) => {
      clearTimeout(silence);
      silence = awaitNews();
      onProgress?.(loaded / total);
    };
    request.onload = () => resolve(new Response(request.responseText || null, { status: request.status }));
    request.onerror = request.onabort = () => void probe().then(() => reject(unreachable()));
    request.onloadend = () => clearTimeout(silence);
    request.send(form);
  });
}
