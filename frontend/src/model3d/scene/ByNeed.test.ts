import { expect, test, vi } from "vitest";

import { ByNeed } from "./ByNeed";

function shelf(limit: number, fetchOne: (key: string) => Promise<string> = (key) => Promise.resolve(key)) {
  const [asked, released] = [[] as string[], [] as string[]];
  const store = new ByNeed<string>(
    limit,
    () => undefined,
    (item) => released.push(item),
  );
  const need = (key: string, isUrgent = true) => ({ key, isUrgent, load: () => (asked.push(key), fetchOne(key)) });
  const settled = () => vi.waitFor(() => expect(store.waiting).toBe(0), { interval: 1 });
  return { store, asked, released, need, settled };
}

test("of 2,000 faces in view only the most needed are fetched, and a few at a time", async () => {
  const { store, asked, need, settled } = shelf(150);
  store.want(Array.from({ length: 2000 }, (_, index) => need(`face ${index}`)));
  expect(asked).toEqual(["face 0", "face 1", "face 2", "face 3"]);
  await settled();
  expect([asked.length, store.held.size, store.leftOut]).toEqual([150, 150, 1850]);
});

test("what leaves the view stays while there is room, and is not fetched again", async () => {
  const { store, asked, released, need, settled } = shelf(3);
  store.want([need("a"), need("b"), need("c", false)]);
  await settled();
  store.want([need("c"), need("d"), need("a", false), need("b", false)]);
  await settled();
  expect([asked, released]).toEqual([["a", "b", "c", "d"], ["b"]]);
});

test("what arrives after the view has moved on is let go", async () => {
  const { store, released, need } = shelf(3);
  store.want([need("a")]);
  store.want([]);
  await vi.waitFor(() => expect(released).toEqual(["a"]));
  expect(store.held.size).toBe(0);
});

test("a failure is counted, holds up nothing, and is tried again only on request", async () => {
  let isDown = true;
  const { store, asked, need, settled } = shelf(3, (key) =>
    isDown && key === "a" ? Promise.reject(new Error()) : Promise.resolve(key),
  );
  store.want([need("a"), need("b")]);
  await settled();
  store.want([need("a"), need("b")]);
  expect([asked, store.failures]).toEqual([["a", "b"], 1]);
  isDown = false;
  store.retry();
  await settled();
  expect([store.held.size, store.failures]).toEqual([2, 0]);
});
