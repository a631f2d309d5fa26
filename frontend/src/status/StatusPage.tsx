import { Alert, List, Paper, SimpleGrid, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";

import { answer, api, inMine } from "../api/client";
import type { Schemas } from "../api/types";
import { useMine } from "../app/mine";
import { t } from "../language";
import { Figure } from "../ui/Figure";
import { NO_VALUE } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { FailedJobs } from "./FailedJobs";
import { problemsOf } from "./problems";
import { Queues } from "./Queues";
import { gigabytes, REFRESH_MS } from "./words";
import { Workers } from "./Workers";

export function StatusPage() {
  const mine = useMine();
  const query = useQuery({
    queryKey: ["status", mine.id],
    queryFn: () => answer(api.GET("/api/v1/mines/{mine_id}/status", inMine(mine.id))),
    refetchInterval: REFRESH_MS,
  });
  const site = query.data;
  const parts = site && [`Lithoface ${site.version}`, site.database, ...(site.uses_redis ? ["Redis"] : [])];
  return (
    <Page title={t("Status")} controls={<Text c="dimmed">{parts?.join(" · ")}</Text>}>
      <Loaded query={query}>
        {(status) => (
          <>
            <Problems problems={query.error ? [query.error.message] : problemsOf(status)} />
            <Headlines status={status} />
            <FailedJobs />
            <Queues queues={status.queues} />
            <Workers processes={status.processes} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Problems({ problems }: { problems: string[] }) {
  if (problems.length === 0) return null;
  return (
    <Alert color="red" title={t("The site needs attention")}>
      <List size="sm">
        {problems.map((problem) => (
          <List.Item key={problem}>{problem}</List.Item>
        ))}
      </List>
    </Alert>
  );
}

function Headlines({ status }: { status: Schemas["SiteStatus"] }) {
  const total = (key: "queued" | "running") => status.queues.reduce((sum, queue) => sum + queue[key], 0);
  const trainers = status.processes.filter(({ is_present, duties }) => is_present && duties.includes("training"));
  const gpu = trainers.flatMap(({ gpus }) => gpus)[0];
  return (
    <Paper p="md" withBorder>
      <SimpleGrid cols={{ base: 1, xs: 3 }}>
        <Figure label={t("Work in the queues")} value={total("queued")}>
          {t("{count} under way", { count: total("running") })}
        </Figure>
        <Figure label={t("Free disk space")} value={gigabytes(status.free_disk_bytes)}>
          {t("of {size} on the server", { size: gigabytes(status.disk_bytes) })}
        </Figure>
        <Figure label={t("Training runs on")} value={gpu ? "GPU" : trainers[0] ? "CPU" : NO_VALUE}>
          {gpu?.name ?? (trainers[0] ? t("No NVIDIA GPU was found") : t("No worker"))}
        </Figure>
      </SimpleGrid>
    </Paper>
  );
}
