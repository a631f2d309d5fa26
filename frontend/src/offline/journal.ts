/** The journal as every tab sees it. `drawings.ts` and `newFaces.ts` write to it. */
import { Store } from "../ui/Store";
import { database } from "./database";
import { explainStorageError } from "./device";
import { type Entries, isUnsent, type StoredDrawing } from "./entries";

export const journal = new Store<Entries>({ drawings: [], newFaces: [] });

/** Why the device is not keeping work, while it is not. */
export const storageProblem = new Store<string | null>(null);

/** Drawings that the device would not store. They reach the server all the same, while this tab is open. */
export const unstored = new Map<string, StoredDrawing>();

export function hasUnstoredWork(): boolean {
  return [...unstored.values()].some(({ drawing }) => isUnsent(drawing));
}

const otherTabs = new BroadcastChannel("lithoface-journal");
otherTabs.onmessage = () => void readJournal();

export async function readJournal(): Promise<Entries> {
  let { drawings, newFaces }: Entries = { drawings: [], newFaces: [] };
  try {
    const transaction = (await database()).transaction(["drawings", "newFaces"]);
    [drawings, newFaces] = await Promise.all([
      transaction.objectStore("drawings").getAll(),
      transaction.objectStore("newFaces").getAll(),
      transaction.done,
    ]);
  } catch (error) {
    storageProblem.set(explainStorageError(error));
  }
  drawings = [...drawings.filter(({ id }) => !unstored.has(id)), ...[...unstored.values()].map((each) => each.drawing)];
  const oldestFirst = (one: { changedAt: number }, other: { changedAt: number }) => one.changedAt - other.changedAt;
  const entries = { drawings: drawings.sort(oldestFirst), newFaces: newFaces.toSorted(oldestFirst) };
  if (JSON.stringify(entries) !== JSON.stringify(journal.get())) journal.set(entries);
  return entries;
}

export async function announceChange(): Promise<void> {
  otherTabs.postMessage(null);
  await readJournal();
}
