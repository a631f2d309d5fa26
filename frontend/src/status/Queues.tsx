import { Badge } from "@mantine/core";

import type { Schemas } from "../api/types";
import { duration } from "../kpis/duration";
import { t } from "../language";
import { amount, NO_VALUE } from "../ui/format";
import { Part, Rows } from "./Part";
import { QUEUES } from "./words";

type Queue = Schemas["JobQueue"];

export function Queues({ queues }: { queues: Queue[] }) {
  const order = Object.keys(QUEUES);
  const body = queues
    .toSorted((a, b) => order.indexOf(a.name) - order.indexOf(b.name))
    .map((queue) => [
      QUEUES[queue.name],
      <Service key="service" queue={queue} />,
      amount(queue.running),
      amount(queue.queued),
      queue.queued ? duration(queue.longest_wait_seconds / 3600) : NO_VALUE,
    ]);
  return (
    <Part title={t("Queues")}>
      <Rows head={[t("Kind of work"), t("Worker"), t("Under way"), t("In the queue"), t("Longest wait")]} body={body} />
    </Part>
  );
}

function Service({ queue: { has_worker, queued } }: { queue: Queue }) {
  return (
    <Badge variant="light" color={has_worker ? "teal" : queued ? "red" : "gray"}>
      {has_worker ? t("Available") : t("No worker")}
    </Badge>
  );
}
