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
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  form.set("file", file);
  const response = await whileSignedIn((token) => post(`/api/v1/mines/${mineId}/faces`, form, token, onProgress));
  const body: unknown = await response.json().catch(() => null);
  if (!response.ok || !body) throw refusal(response.status, body);
  return body as Schemas["UploadResult"];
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
    request.onload = () => resolve(new Response(request.responseText, { status: request.status }));
    request.onerror = request.onabort = () => void probe().then(() => reject(unreachable()));
    request.onloadend = () => clearTimeout(silence);
    request.send(form);
  });
}
