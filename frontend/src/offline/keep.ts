import { isOffline, probe, reach } from "../api/connection";
import { hasCode, refusal, unreachable } from "../api/errors";
import { fetchFace, fetchMap } from "../api/faces";
import type { FaceDetail, FaceMap } from "../api/types";
import { fetchForecast, fetchPlacement, wantsForecast } from "../face/surroundings";
import { t } from "../language";
import { fetchConventions } from "../survey/conventions";
import { keptFaces } from "./copies";
import { askToPersist, hasServiceWorker, storageFull, whyNoOfflineUse } from "./device";

const FEATURES_POLL_MS = 5000;
const FEATURES_TRIES = 60;

/** Fetches all that these faces need to open with no network. It rejects with a message for the user. */
export async function keepForOffline(mineId: string, faceIds: readonly string[]): Promise<void> {
  const obstacle = whyNoOfflineUse();
  if (obstacle) throw new Error(obstacle);
  if (!(await probe())) throw unreachable();
  if (!hasServiceWorker())
    throw new Error(t("The app is not yet stored on this device. Reload the page and try again."));
  void askToPersist();
  await fetchConventions(mineId);
  const images = [];
  for (const faceId of faceIds) images.push(...(await keepFace(mineId, faceId)));
  // Old copies answer for a server that has gone meanwhile.
  if (isOffline.get()) throw unreachable();
  const kept = new Set((await keptFaces(mineId)).map(({ id }) => id));
  const stored = await Promise.all(images.map((url) => caches.match(url, { ignoreVary: true })));
  if (!faceIds.every((id) => kept.has(id)) || !stored.every(Boolean)) throw new Error(storageFull());
}

/** Fetching is what keeps. Returns the addresses of the images. */
export async function keepFace(mineId: string, faceId: string): Promise<string[]> {
  const asked = [fetchFace(mineId, faceId), fetchMap(mineId, faceId), fetchPlacement(mineId, faceId)] as const;
  const [face, map, { placement }] = await Promise.all(asked);
  if (placement && wantsForecast(map)) await fetchForecast(mineId, faceId);
  return keepRestOfFace(mineId, face, map);
}

export async function keepRestOfFace(mineId: string, { urls, previous }: FaceDetail, map: FaceMap): Promise<string[]> {
  const previousMap = previous && (await fetchMap(mineId, previous.id).catch(unlessBlind));
  if (!hasServiceWorker()) return [];
  const photos = [urls, previous?.urls].flatMap((each) => [each?.thumbnail, each?.preview]);
  const images = [...photos, map.mask_url, map.confidence_url, previousMap?.mask_url].filter((url) => url != null);
  for (const status of await Promise.all(images.map(download))) if (status !== 200) throw refusal(status, null);
  await keepFeatures(urls.features, FEATURES_TRIES);
  return images;
}

/** The face before may wait for this person's second opinion. This one opens without its map. */
function unlessBlind(error: unknown): null {
  if (hasCode(error, "blind")) return null;
  throw error;
}

/** Nobody waits for features that a worker has yet to compute: the face opens without them. */
async function keepFeatures(url: string, tries: number): Promise<void> {
  if ((await download(url)) !== 202 || tries === 0) return;
  setTimeout(() => void keepFeatures(url, tries - 1).catch(() => undefined), FEATURES_POLL_MS);
}

async function download(url: string): Promise<number> {
  const response = await reach(new Request(url));
  await response.blob().catch(() => Promise.reject(unreachable()));
  return response.status;
}
