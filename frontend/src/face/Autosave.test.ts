import { afterEach, beforeEach, expect, test, vi } from "vitest";

import { ApiError, unreachable } from "../api/errors";
import { Autosave, PAUSE_MS } from "./Autosave";

const [A, B, C] = [{ drawing: "A" }, { drawing: "B" }, { drawing: "C" }];
const A_MINUTE = 60_000;

/** An autosave at version 4, and a server whose answers the test gives. */
function setUp() {
  const sent: [object, number][] = [];
  const waiting: ((answer: Promise<number>) => void)[] = [];
  const autosave = new Autosave(4, (document, version) => {
    sent.push([document, version]);
    return new Promise((resolve) => waiting.push(resolve));
  });
  return {
    autosave,
    sent,
    status: () => autosave.status.get().kind,
    draw: async (document: object) => {
      autosave.change(document);
      await vi.advanceTimersByTimeAsync(PAUSE_MS);
    },
    reply: async (answer: number | Error) => {
      waiting.shift()?.(typeof answer === "number" ? Promise.resolve(answer) : Promise.reject(answer));
      await vi.advanceTimersByTimeAsync(0);
    },
  };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("changes in quick succession are saved once, as the last of them", async () => {
  const { autosave, sent, status, draw, reply } = setUp();
  autosave.change(A);
  await draw(B);
  expect(status()).toBe("saving");
  await reply(5);
  expect(sent).toEqual([[B, 4]]);
  expect(status()).toBe("saved");
});

test("drawing without a pause does not put the save off", async () => {
  const { autosave, sent } = setUp();
  for (const document of [A, B, C]) {
    autosave.change(document);
    await vi.advanceTimersByTimeAsync(PAUSE_MS * 0.4);
  }
  expect(sent).toEqual([[C, 4]]);
});

test("a change made during a save waits for it, and uses the version that it brings", async () => {
  const { autosave, sent, status, draw, reply } = setUp();
  await draw(A);
  await draw(B);
  const flushed = autosave.flush();
  expect(sent).toHaveLength(1);
  await reply(5);
  expect(status()).toBe("saving");
  await reply(6);
  expect(sent.slice(1)).toEqual([[B, 5]]);
  expect(await flushed).toBe(true);
});

test.each([unreachable(), new ApiError("Bad gateway", 502, "unknown")])(
  "after status $status the unanswered save is sent again before a newer one",
  async (error) => {
    const { sent, status, draw, reply } = setUp();
    await draw(A);
    await reply(error);
    await draw(B);
    expect(status()).toBe("retrying");
    await vi.advanceTimersByTimeAsync(A_MINUTE);
    await reply(5);
    await reply(6);
    expect(sent.slice(1)).toEqual([
      [A, 4],
      [B, 5],
    ]);
    expect(status()).toBe("saved");
  },
);

test("it keeps trying through a long outage", async () => {
  const { sent, draw, reply } = setUp();
  await draw(A);
  for (let minutes = 0; minutes < 30; minutes++) {
    await reply(unreachable());
    await vi.advanceTimersByTimeAsync(A_MINUTE);
  }
  expect(sent).toHaveLength(31);
});

test("a conflict sends nothing more until the user keeps their own map", async () => {
  const { autosave, sent, status, draw, reply } = setUp();
  await draw(A);
  await reply(new ApiError("Changed elsewhere", 409, "stale_version"));
  await draw(B);
  expect(await autosave.flush()).toBe(false);
  expect([status(), sent.length]).toEqual(["conflict", 1]);

  const kept = autosave.overwrite(9);
  await reply(10);
  expect(sent.slice(1)).toEqual([[B, 9]]);
  expect(await kept).toBe(true);
});

test("a refused map stays unsaved with the reason, and the next change is tried in its place", async () => {
  const { autosave, sent, draw, reply } = setUp();
  await draw(A);
  await reply(new ApiError("Two regions overlap.", 400, "invalid"));
  await vi.advanceTimersByTimeAsync(A_MINUTE);
  expect(autosave.status.get()).toEqual({ kind: "refused", message: "Two regions overlap." });
  expect(autosave.isSaved).toBe(false);
  await draw(B);
  expect(sent.slice(1)).toEqual([[B, 4]]);
});

test("work that was left behind is not sent later", async () => {
  const { autosave, sent, draw, reply } = setUp();
  const leave = autosave.start();
  await draw(A);
  leave();
  await reply(unreachable());
  await vi.advanceTimersByTimeAsync(A_MINUTE);
  expect(sent).toHaveLength(1);
});
