import { afterEach, beforeEach, expect, test, vi } from "vitest";

import { recordWork, reported, timeWork } from "./effort";

const [HOUR, DAY] = [3600, 24 * 3600];
const page = new EventTarget();

function wait(seconds: number): void {
  vi.advanceTimersByTime(seconds * 1000);
}

function touchFor(seconds: number): void {
  for (let second = 0; second < seconds; second++) {
    wait(1);
    page.dispatchEvent(new Event("pointermove"));
  }
}

/** Where the face is changed or submitted, gives the effort as the journal would hold it. */
function visit(seconds: number, { changes = true, round = "first" } = {}) {
  const leave = timeWork("face", round);
  touchFor(seconds);
  const effort = changes ? recordWork("face") : undefined;
  leave();
  return () => effort && reported(effort);
}

beforeEach(() => {
  const stored = new Map<string, string>();
  vi.stubGlobal("localStorage", { getItem: stored.get.bind(stored), setItem: stored.set.bind(stored) });
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("document", new EventTarget());
  vi.useFakeTimers();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("visits add up, and a wait for the network moves only the start", () => {
  visit(60);
  wait(DAY);
  visit(10, { changes: false });
  const send = visit(20);
  wait(5 * HOUR);
  expect(send()).toEqual({ began_seconds_ago: DAY + 5 * HOUR + 90, hands_on_seconds: 90 });
});

test("a look just before a reload is work, and one of days ago is not", () => {
  visit(100, { changes: false });
  wait(3 * DAY);
  visit(15, { changes: false });
  wait(2);
  expect(visit(20)()).toEqual({ began_seconds_ago: 37, hands_on_seconds: 35 });
});

test("nor does the work start with a tab that was opened and left", () => {
  const leave = timeWork("face", "first");
  touchFor(100);
  wait(DAY);
  touchFor(20);
  const effort = recordWork("face");
  leave();
  // The first touch after a pause counts for half a minute of looking.
  expect(effort && reported(effort)).toEqual({ began_seconds_ago: 49, hands_on_seconds: 49 });
});

test("the count starts afresh after a rejection", () => {
  visit(60);
  expect(visit(20, { round: "after a rejection" })()).toEqual({ began_seconds_ago: 20, hands_on_seconds: 20 });
});

test("a clock that is set meanwhile gives nothing that the server would refuse", () => {
  const send = visit(60);
  vi.setSystemTime(Date.now() - HOUR * 1000);
  expect(send()).toEqual({ began_seconds_ago: 60, hands_on_seconds: 60 });
  wait(400 * DAY);
  expect(send()).toBeUndefined();
});
