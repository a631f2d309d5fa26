import { database } from "./database";
import { newUuid } from "./uuid";

const LEASE_MS = 5000;
const tab = newUuid();

/**
 * Runs the work unless another tab is sending. Web Locks would need HTTPS. The lease of a tab that froze runs out,
 * and if both then send, the server takes each request once.
 */
export async function whileOnlySender(work: () => Promise<void>): Promise<void> {
  if (!(await hold(LEASE_MS))) return;
  const renewing = setInterval(() => void hold(LEASE_MS), LEASE_MS / 3);
  try {
    await work();
  } finally {
    clearInterval(renewing);
    await hold(0);
  }
}

async function hold(duration: number): Promise<boolean> {
  try {
    const { store, done } = (await database()).transaction("leases", "readwrite");
    done.catch(() => undefined);
    const held = await store.get("sending");
    // More than a lease's length is left only where the clock was set back.
    const left = held && held.tab !== tab ? held.until - Date.now() : 0;
    if (left > 0 && left <= LEASE_MS) return false;
    await store.put({ tab, until: Date.now() + duration }, "sending");
  } catch {
    // A device that stores nothing must send all the more.
  }
  return true;
}
