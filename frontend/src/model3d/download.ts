import { refusal } from "../api/errors";

/** A photo or a mesh. It can be called off, since the view may have moved on. */
export async function download(url: string, signal: AbortSignal): Promise<Blob> {
  const response = await fetch(url, { signal });
  if (!response.ok) throw refusal(response.status, null);
  return response.blob();
}
