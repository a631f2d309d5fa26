import { type DBSchema, type IDBPDatabase, openDB } from "idb";

import type { Drawing, NewFace, PhotoFiles } from "./entries";
import { owner } from "./owner";

interface Journal extends DBSchema {
  drawings: { key: string; value: Drawing };
  /** JSON. */
  documents: { key: string; value: string };
  newFaces: { key: string; value: NewFace };
  photos: { key: string; value: PhotoFiles };
  leases: { key: "sending"; value: { tab: string; until: number } };
}

let opening: Promise<IDBPDatabase<Journal>> | undefined;

/** Each person has a database of their own. */
export async function database(): Promise<IDBPDatabase<Journal>> {
  const user = owner.get();
  if (!user) throw new Error("The journal needs somebody to be signed in.");
  opening ??= openDB<Journal>(`lithoface-journal-${user.id}`, 1, {
    upgrade(created) {
      created.createObjectStore("drawings", { keyPath: "id" });
      created.createObjectStore("newFaces", { keyPath: "id" });
      for (const name of ["documents", "photos", "leases"] as const) created.createObjectStore(name);
    },
    terminated: () => (opening = undefined),
  });
  return opening.catch((error: unknown) => {
    opening = undefined;
    throw error;
  });
}

/** A write that is on the disk when it ends, since a tablet's battery may go at any time. */
export async function writing<const Name extends "drawings" | "documents" | "newFaces" | "photos">(names: Name[]) {
  const transaction = (await database()).transaction(names, "readwrite", { durability: "strict" });
  // A request that fails rejects too, and its caller hears of it from there.
  transaction.done.catch(() => undefined);
  return transaction;
}
