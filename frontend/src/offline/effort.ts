/** How long this person has worked on each face on this device, over however many visits. */
import { HandsOn } from "../ui/HandsOn";
import { KEPT_MS } from "./copies";
import type { Effort } from "./entries";
import { owner } from "./owner";

/** In `localStorage`, which unlike the journal can still be written as a tab closes. */
const STORED_AS = "lithoface.effort";
/** A look that leads to no change within this time was not the start of the work. */
const LOOK_LASTS_MS = 30 * 60_000;
const STORE_EVERY_MS = 1000;
/** The most that the server takes. */
const YEAR_MS = 366 * 24 * 3600_000;

interface Tally extends Effort {
  round: string;
  hasChanged: boolean;
  touchedAt: number;
}

const recorders = new Map<string, () => Effort>();

/** Until the returned function is called. The count starts afresh when `round` differs from the last visit's. */
export function timeWork(faceId: string, round: string): () => void {
  const key = `${STORED_AS} ${owner.get()?.id} ${faceId}`;
  let unstoredMs = 0;
  const store = (changes: Partial<Tally> = {}): Tally => {
    const [now, stored] = [Date.now(), read(key)];
    const fresh = { round, hasChanged: false, beganAt: now - unstoredMs, handsOnMs: 0 };
    const from = stored?.round === round && !hasLapsed(stored) ? stored : fresh;
    const tally = { ...from, handsOnMs: from.handsOnMs + unstoredMs, touchedAt: now, ...changes };
    unstoredMs = 0;
    try {
      localStorage.setItem(key, JSON.stringify(tally));
    } catch {
      // A full device must not stop the drawing for the sake of its timing.
    }
    return tally;
  };
  const handsOn = new HandsOn((activeMs) => {
    unstoredMs += activeMs;
    if (unstoredMs >= STORE_EVERY_MS) store();
  });
  const stopWatching = handsOn.watch();
  recorders.set(faceId, () => store({ hasChanged: true }));
  return () => {
    stopWatching();
    recorders.delete(faceId);
    if (unstoredMs > 0) store();
  };
}

/** Notes that the face is being worked on, and not only looked at. Gives the work so far, if it is being timed. */
export function recordWork(faceId: string): Effort | undefined {
  const tally = recorders.get(faceId)?.();
  return tally && { beganAt: tally.beganAt, handsOnMs: tally.handsOnMs };
}

/** For the server, as of now. A clock that was set meanwhile must not get the submission refused. */
export function reported({ beganAt, handsOnMs }: Effort) {
  const spanMs = Math.max(Date.now() - beganAt, handsOnMs);
  return spanMs > YEAR_MS ? undefined : { began_seconds_ago: spanMs / 1000, hands_on_seconds: handsOnMs / 1000 };
}

export function dropOldTallies(): void {
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(STORED_AS))) {
    const tally = read(key);
    if (tally && hasLapsed(tally)) localStorage.removeItem(key);
  }
}

function hasLapsed({ hasChanged, touchedAt }: Tally): boolean {
  return Date.now() - touchedAt > (hasChanged ? KEPT_MS : LOOK_LASTS_MS);
}

function read(key: string): Tally | null {
  return JSON.parse(localStorage.getItem(key) ?? "null") as Tally | null;
}
