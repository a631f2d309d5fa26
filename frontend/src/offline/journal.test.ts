import "fake-indexeddb/auto";

import { afterEach, beforeAll, expect, test, vi } from "vitest";

import { amendDrawing, readDrawing, removeDrawings } from "./drawings";
import { hasUnstoredWork, journal, storageProblem } from "./journal";
import { owner } from "./owner";
import { serialise } from "./serialise";
import { Writer } from "./Writer";

const ORIGIN = { mineId: "mine", faceId: "face", faceName: "North 12", version: 3, parent: null };

async function documents(): Promise<unknown[]> {
  const stored = await Promise.all(journal.get().drawings.map(({ id }) => readDrawing(id)));
  return stored.map((each) => JSON.parse(each?.document ?? "null") as unknown);
}

beforeAll(() => owner.set({ id: "1", username: "gina", name: "Gina", is_site_administrator: false }));
afterEach(async () => {
  vi.restoreAllMocks();
  await removeDrawings(() => true);
});

test("a burst of changes leaves the last one, and a submission comes after it", async () => {
  const writer = new Writer(ORIGIN);
  for (const stroke of [1, 2, 3]) void writer.change({ stroke });
  await writer.submit();
  expect(await documents()).toEqual([{ stroke: 3 }]);
  expect(journal.get().drawings).toMatchObject([{ version: 3, submission: "waiting" }]);
});

test("two tabs that go on with one drawing each keep their own", async () => {
  const first = new Writer(ORIGIN);
  await first.change({ by: "both" });
  const second = new Writer(ORIGIN, await readDrawing(first.drawingId));
  await Promise.all([first.change({ by: "first" }), second.change({ by: "second" })]);
  expect(await documents()).toEqual(expect.arrayContaining([{ by: "first" }, { by: "second" }]));
});

test("a new drawing of a face clears away only those that the server has", async () => {
  const [sent, unsent, last] = [new Writer(ORIGIN), new Writer(ORIGIN), new Writer(ORIGIN)];
  await sent.change({ by: "sent" });
  await unsent.change({ by: "unsent" });
  await amendDrawing(sent.drawingId, { sentStep: 1 });
  await last.change({ by: "last" });
  expect(new Set(await documents())).toEqual(new Set([{ by: "unsent" }, { by: "last" }]));
});

test("a full device says so, still offers the drawing for sending, and stores it once there is room", async () => {
  const writer = new Writer(ORIGIN);
  await writer.change({ stroke: 1 });
  const full = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("", "QuotaExceededError");
  });
  await writer.change({ stroke: 2 });
  expect([storageProblem.get(), hasUnstoredWork()]).toEqual([expect.stringContaining("no room"), true]);
  expect(await documents()).toEqual([{ stroke: 2 }]);

  full.mockRestore();
  await writer.change({ stroke: 3 });
  expect([storageProblem.get(), hasUnstoredWork()]).toEqual([null, false]);
  expect(await documents()).toEqual([{ stroke: 3 }]);
});

test("a document is written as JSON.stringify would, reading no shape twice", () => {
  const toJSON = vi.fn(() => ({ rings: [[[0, 0.0625]]] }));
  const document = { regions: [{ toJSON }], objects: [], call: { by: '"Ñ"' }, outline: undefined, from_strokes: true };
  const [first, second] = [serialise(document), serialise({ ...document, objects: [{ id: "box" }] })];
  expect(toJSON).toHaveBeenCalledOnce();
  expect([first, second]).toEqual([
    JSON.stringify(document),
    JSON.stringify({ ...document, objects: [{ id: "box" }] }),
  ]);
});
