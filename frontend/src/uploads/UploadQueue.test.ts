import { expect, test, vi } from "vitest";

import { canRetry, isUnfinished, MAX_MEGABYTES, type Send, UploadQueue } from "./UploadQueue";

const PLACE = { level: "", heading: "" };
const added: Send = ({ file }) => Promise.resolve({ kind: "added", face: { id: "1", name: file.name } });

function file(path: string, size = 1): File {
  const made = new File([], path.split("/").at(-1) ?? "");
  return Object.defineProperties(made, { path: { value: path }, size: { value: size } });
}

async function resultsOf(queue: UploadQueue) {
  await vi.waitUntil(() => !queue.uploads.get().some(isUnfinished), 20_000);
  return queue.uploads.get().map(({ result }) => result.kind);
}

test("a thousand photos all go, two at a time", async () => {
  let [open, mostOpen] = [0, 0];
  const queue = new UploadQueue(async (...upload) => {
    mostOpen = Math.max(mostOpen, ++open);
    return added(...upload).finally(() => open--);
  });
  const files = Array.from({ length: 1000 }, (_, index) => file(`${index}.jpg`));
  queue.add("mine", files, PLACE);
  expect(await resultsOf(queue)).toEqual(files.map(() => "added"));
  expect(mostOpen).toBe(2);
}, 30_000);

test("a photo that fails stops no other, and can be sent again", async () => {
  const queue = new UploadQueue(vi.fn(added).mockRejectedValueOnce(new Error("No signal")));
  queue.add("mine", [file("a.jpg"), file("b.jpg"), file("c.jpg")], PLACE);
  expect(await resultsOf(queue)).toEqual(["failed", "added", "added"]);
  queue.retry(queue.uploads.get().filter(canRetry));
  expect(await resultsOf(queue)).toEqual(["added", "added", "added"]);
});

test("hidden and system files are skipped, and so is what their folders hold", () => {
  const queue = new UploadQueue(added);
  const paths = ["/day/.DS_Store", "/day/Thumbs.db", "/day/.cache/a.jpg", "/day/east/b.jpg", "./c.jpg", "/.x/d.jpg"];
  const files = paths.map((path) => file(path));
  queue.add("mine", files, PLACE);
  expect(queue.uploads.get().map((upload) => upload.file.name)).toEqual(["b.jpg", "c.jpg", "d.jpg"]);
});

test("labels and videos are listed but not sent, while a file of no known kind is the server's to judge", async () => {
  const send = vi.fn(added);
  const queue = new UploadQueue(send);
  queue.add("mine", [file("a.JSON"), file("b.mp4"), file("c"), file("d.json.jpg")], PLACE);
  expect(await resultsOf(queue)).toEqual(["skipped", "skipped", "added", "added"]);
  expect(send).toHaveBeenCalledTimes(2);
});

test("a file that is too large is refused without being sent", async () => {
  const send = vi.fn(added);
  const queue = new UploadQueue(send);
  queue.add("mine", [file("large.tif", MAX_MEGABYTES * 2 ** 20 + 1)], PLACE);
  expect(await resultsOf(queue)).toEqual(["failed"]);
  expect(send).not.toHaveBeenCalled();
});
