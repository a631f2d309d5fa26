import type { Schemas } from "../api/types";
import { t } from "../language";
import { gigabytes, QUEUES } from "./words";

const LOW_DISK_BYTES = 2 * 2 ** 30;

/** What an administrator should act on, each with what to do. */
export function problemsOf(status: Schemas["SiteStatus"]): string[] {
  const free = status.free_disk_bytes;
  const unserved = status.queues.filter(({ has_worker, queued }) => !has_worker && queued > 0);
  return [
    free < status.reserved_disk_bytes
      ? t("The server's disk is full, so uploads are refused. Make room on it.")
      : free < LOW_DISK_BYTES && t("The server's disk has only {size} left.", { size: gigabytes(free) }),
    !status.can_reach_queues && t("Redis cannot be reached. Nothing is lost: work waits until it is back."),
    !status.has_scheduler && t("No scheduler is running, so interrupted work is not picked up again."),
    ...unserved.map(({ name }) =>
      t("{work}: work is waiting, and there is no worker. Start one with: {command}", {
        work: QUEUES[name],
        command: `lithoface worker ${name}`,
      }),
    ),
  ].filter((problem) => problem !== false);
}
