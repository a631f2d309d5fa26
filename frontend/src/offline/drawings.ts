import { dropIncidentalImages } from "./copies";
import { database, writing } from "./database";
import { explainStorageError } from "./device";
import { type Drawing, drawingsOn, isSettled, isUnsent, type StoredDrawing } from "./entries";
import { announceChange, journal, readJournal, storageProblem, unstored } from "./journal";

type Change = (stored: Drawing | undefined) => Drawing | undefined;

/** Reads and writes in one transaction, so that no other tab comes between. A change that gives nothing is dropped. */
export async function changeDrawing(id: string, change: Change, document?: string): Promise<void> {
  try {
    const transaction = await writing(["drawings", "documents"]);
    const stored = await transaction.objectStore("drawings").get(id);
    const held = unstored.get(id);
    const drawing = change(held?.drawing ?? stored);
    if (!drawing) return;
    const json = document ?? (drawing.id === id ? held?.document : undefined);
    await Promise.all([
      transaction.objectStore("drawings").put(drawing),
      json && transaction.objectStore("documents").put(json, drawing.id),
      transaction.done,
    ]);
    if (unstored.get(id) === held) unstored.delete(id);
    if (json && storageProblem.get() && unstored.size === 0) storageProblem.set(null);
  } catch (error) {
    const held = unstored.get(id);
    const drawing = change(held?.drawing ?? journal.get().drawings.find((each) => each.id === id));
    if (drawing) unstored.set(drawing.id, { drawing, document: document ?? held?.document });
    storageProblem.set(explainStorageError(error));
    await dropIncidentalImages();
    // The server is ahead of the stored step now, and nobody must go on from that.
    if (drawing && !isUnsent(drawing)) await erase((each) => each.id === id).catch(() => undefined);
  }
  await announceChange();
}

export function amendDrawing(id: string, changes: Partial<Drawing>): Promise<void> {
  return changeDrawing(id, (stored) => stored && { ...stored, ...changes });
}

/** Where it has not gone yet. */
export function takeBackSubmission(id: string): Promise<void> {
  return changeDrawing(id, (now) => (now?.submission === "waiting" ? { ...now, submission: undefined } : undefined));
}

/**
 * The drawing to go on with, if this device has more than the map that was fetched at `version`.
 * Call it after the fetch, so that a save which lands in between is seen in one or the other.
 */
export async function drawingAhead(faceId: string, version: number): Promise<StoredDrawing | undefined> {
  const newer = drawingsOn(faceId, await readJournal()).findLast(
    (drawing) => !isSettled(drawing) || (drawing.savedVersion ?? 0) > version,
  );
  return newer && readDrawing(newer.id);
}

export async function readDrawing(id: string): Promise<StoredDrawing | undefined> {
  const held = unstored.get(id);
  if (held && (held.document || held.drawing.step === 0)) return held;
  const transaction = (await database()).transaction(["drawings", "documents"]);
  const [stored, document] = await Promise.all([
    transaction.objectStore("drawings").get(id),
    transaction.objectStore("documents").get(id),
  ]);
  const drawing = held?.drawing ?? stored;
  return drawing && { drawing, document };
}

export async function removeDrawings(isUnwanted: (drawing: Drawing) => boolean): Promise<void> {
  for (const [id, { drawing }] of unstored) if (isUnwanted(drawing)) unstored.delete(id);
  await erase(isUnwanted).catch((error) => storageProblem.set(explainStorageError(error)));
  await announceChange();
}

async function erase(isUnwanted: (drawing: Drawing) => boolean): Promise<void> {
  const transaction = await writing(["drawings", "documents"]);
  for (const { id } of (await transaction.objectStore("drawings").getAll()).filter(isUnwanted)) {
    await transaction.objectStore("drawings").delete(id);
    await transaction.objectStore("documents").delete(id);
  }
  await transaction.done;
}
