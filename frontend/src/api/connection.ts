import { Store, useStore } from "../ui/Store";
import { csrfToken } from "./csrf";
import { unreachable } from "./errors";
import type { Schemas } from "./types";

const SLOW_MS = 1000;
const PROBE_TIMEOUT_MS = 4000;
/** Longer, so that work still goes over a link that is only slow. */
const RECOVERY_TIMEOUT_MS = 8000;
const TIMEOUT_MS = 120_000;

/** Whether the server answers. `navigator.onLine` knows nothing of a hanging link, or of a server that is down. */
export const isOffline = new Store(false);

let reads = new AbortController();
let probing: Promise<Schemas["Session"] | null> | null = null;

export function useIsOffline(): boolean {
  return useStore(isOffline);
}

/** Asks who is signed in, which a server that is there answers at once. Null means that it did not. */
export function probe(): Promise<Schemas["Session"] | null> {
  return (probing ??= fetchSession()
    .catch(() => null)
    .then((session) => {
      probing = null;
      if (!session) {
        reads.abort();
        reads = new AbortController();
      }
      if (isOffline.get() !== !session) isOffline.set(!session);
      return session;
    }));
}

/**
 * `fetch`, with a probe to tell a slow answer from a hanging link. A read then fails at once.
 * A write is left to finish, since it may itself be what fills a thin link.
 */
export async function reach(request: Request): Promise<Response> {
  const isRead = request.method === "GET";
  if (isOffline.get() && (isRead || !(await probe()))) throw unreachable();
  const watch = setInterval(() => void probe(), SLOW_MS);
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const response = await fetch(request, { signal: isRead ? AbortSignal.any([timeout, reads.signal]) : timeout });
    // A proxy answers for a server that is down.
    if (response.status >= 502) await probe();
    return response;
  } catch {
    if (!isOffline.get()) await probe();
    throw unreachable();
  } finally {
    clearInterval(watch);
  }
}

async function fetchSession(): Promise<Schemas["Session"] | null> {
  const sentWith = csrfToken();
  const signal = AbortSignal.timeout(isOffline.get() ? RECOVERY_TIMEOUT_MS : PROBE_TIMEOUT_MS);
  const response = await fetch("/api/v1/session", { signal, cache: "no-store" });
  if (!response.ok) return null;
  const session = (await response.json()) as Schemas["Session"];
  return csrfToken() === sentWith ? session : fetchSession();
}
