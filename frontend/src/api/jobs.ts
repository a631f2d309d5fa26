import type { Job, Schemas } from "./types";

export const POLL_MS = 1500;
export const IDLE_POLL_MS = 5000;

export function isActive(job: Job | null | undefined): boolean {
  return job?.state === "queued" || job?.state === "running";
}

/** A `refetchInterval` that follows a job until it ends. */
export function whileActive(query: { state: { data?: Schemas["JobStatus"] } }): number | false {
  return isActive(query.state.data?.job) && POLL_MS;
}
