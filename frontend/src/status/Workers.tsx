import { Text } from "@mantine/core";

import type { Schemas } from "../api/types";
import { useMine } from "../app/mine";
import { t } from "../language";
import { moment, NO_VALUE } from "../ui/format";
import { Part, Rows } from "./Part";
import { gigabytes } from "./words";

type Process = Schemas["WorkerProcess"];

export function Workers({ processes }: { processes: Process[] }) {
  const { time_zone } = useMine();
  const body = processes.map((process) => [
    process.name,
    dutiesOf(process),
    process.gpus.map(describeGpu).join("; ") || NO_VALUE,
    gigabytes(process.free_disk_bytes),
    <Text key="seen" inherit c={process.is_present ? undefined : "red.3"}>
      {process.is_present ? t("Just now") : moment(process.seen_at, time_zone)}
    </Text>,
  ]);
  return (
    <Part title={t("Workers")}>
      <Rows
        head={[t("Machine and process"), t("Serves"), t("Graphics card"), t("Free disk space"), t("Last heard")]}
        body={body}
      />
    </Part>
  );
}

/** Queues go by the names that `lithoface worker` takes. */
function dutiesOf({ duties }: Process): string {
  if (!duties.includes("scheduler")) return duties.join(", ");
  return duties.length > 1 ? t("Scheduler; starts workers as needed") : t("Scheduler");
}

function describeGpu({ name, used_memory_bytes, memory_bytes }: Schemas["Gpu"]): string {
  return t("{name}, {used} of {size} in use", {
    name,
    used: gigabytes(used_memory_bytes),
    size: gigabytes(memory_bytes),
  });
}
