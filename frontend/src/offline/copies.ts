/** Copies of the server's answers, which stand in for it when it cannot be reached. */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

import type { FaceDetail } from "../api/types";
import { IMAGE_CACHES } from "./imageCaches";
import { owner } from "./owner";

export const KEPT_MS = 30 * 24 * 3600 * 1000;
const COPIED =
  /^\/api\/v1\/mines(\/[^/]+\/(headings|survey\/conventions|opinions\/[^/]+|faces\/[0-9a-f-]{36}(\/(map|placement|forecast))?))?$/;

interface Copies extends DBSchema {
  answers: { key: string; value: { json: string; fetchedAt: number }; indexes: { fetchedAt: number } };
}

let opening: Promise<IDBPDatabase<Copies>> | undefined;

async function database(): Promise<IDBPDatabase<Copies>> {
  return (opening ??= openDB<Copies>("lithoface-copies", 1, {
    upgrade: (created) => created.createObjectStore("answers").createIndex("fetchedAt", "fetchedAt"),
    terminated: () => (opening = undefined),
  }));
}

const keyOf = (path: string) => `${owner.get()?.id} ${path}`;
const facesKey = (mineId: string) => keyOf(`/api/v1/mines/${mineId}/faces/`);
/** A browser with no room, or no storage at all, still works with a network. */
const withoutStorage = () => undefined;

export async function withCopy(request: Request, send: () => Promise<Response>): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  if (request.method !== "GET" || search || !COPIED.test(pathname)) return send();
  const key = keyOf(pathname);
  const orCopy = async (failure: () => Response) => {
    const copy = await database()
      .then((copies) => copies.get("answers", key))
      .catch(withoutStorage);
    return copy ? new Response(copy.json) : failure();
  };
  try {
    const response = await send();
    if (response.status >= 500) return await orCopy(() => response);
    await record(key, response.ok ? await response.clone().text() : null).catch(withoutStorage);
    return response;
  } catch (error) {
    return orCopy(() => {
      throw error;
    });
  }
}

/** A refusal ends the copy, so that what somebody may no longer see does not come back offline. */
async function record(key: string, json: string | null): Promise<void> {
  const copies = await database();
  await (json === null ? copies.delete("answers", key) : copies.put("answers", { json, fetchedAt: Date.now() }, key));
}

/** The faces that open with no network: those whose map is here too. */
export async function keptFaces(mineId: string): Promise<FaceDetail[]> {
  const copies = await database();
  const keys = await copies.getAllKeys("answers", IDBKeyRange.bound(facesKey(mineId), `${facesKey(mineId)}~`));
  const mapped = keys.filter((key) => key.endsWith("/map")).map((key) => key.slice(0, -"/map".length));
  const found = await Promise.all(mapped.map((key) => copies.get("answers", key)));
  return found.flatMap((copy) => (copy ? [JSON.parse(copy.json) as FaceDetail] : []));
}

export async function dropCopiesOfFace(mineId: string, faceId: string): Promise<void> {
  const key = `${facesKey(mineId)}${faceId}`;
  await Promise.all([key, `${key}/map`, `${key}/forecast`].map((each) => record(each, null))).catch(withoutStorage);
}

export async function dropOldCopies(): Promise<void> {
  const copies = await database();
  const old = await copies.getAllKeysFromIndex("answers", "fetchedAt", IDBKeyRange.upperBound(Date.now() - KEPT_MS));
  await Promise.all(old.map((key) => copies.delete("answers", key)));
}

/** With the images that the service worker holds. */
export async function dropAllCopies(): Promise<void> {
  const answers = database().then((copies) => copies.clear("answers"));
  await Promise.all([answers.catch(withoutStorage), ...Object.values(IMAGE_CACHES).map(dropImages)]);
}

/** Makes room for the journal. */
export function dropIncidentalImages(): Promise<void> {
  return dropImages(IMAGE_CACHES.incidental);
}

async function dropImages(cacheName: string): Promise<void> {
  if ("caches" in globalThis) await caches.delete(cacheName).catch(withoutStorage);
}
