import { Anchor, Button, Group, Pagination, Paper, Text } from "@mantine/core";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "react-router";

import { answer, api, inMine, itemInMine } from "../api/client";
import type { Schemas } from "../api/types";
import { pathIn, useMine } from "../app/mine";
import { t } from "../language";
import { moment } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { notifyDone, notifyProblem } from "../ui/notify";
import { Part } from "./Part";
import { KINDS, REFRESH_MS } from "./words";

const PAGE_SIZE = 5;
const RETRYING = { onSuccess: () => notifyDone(t("It is back in the queue.")), onError: notifyProblem };

export function FailedJobs() {
  const mine = useMine();
  const [page, setPage] = useState(1);
  const params = { path: { mine_id: mine.id }, query: { offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE } };
  const query = useQuery({
    queryKey: ["failed jobs", params],
    queryFn: () => answer(api.GET("/api/v1/mines/{mine_id}/failed-jobs", { params })),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
  });
  const retryAll = useMutation({
    mutationFn: () => answer(api.POST("/api/v1/mines/{mine_id}/failed-jobs/retry", inMine(mine.id))),
    ...RETRYING,
  });
  const count = query.data?.count ?? 0;
  const pages = Math.max(1, Math.ceil(count / PAGE_SIZE));
  if (page > pages) setPage(pages);
  const action = count > 1 && (
    <Button variant="default" loading={retryAll.isPending} onClick={() => retryAll.mutate()}>
      {t("Retry all {count}", { count })}
    </Button>
  );
  return (
    <Part title={t("Failed work")} action={action}>
      <Loaded query={query}>
        {({ results }) =>
          count === 0 ? (
            <Text c="dimmed">{t("Nothing has failed in the last 30 days.")}</Text>
          ) : (
            results.map((job) => <Failure key={job.id} job={job} />)
          )
        }
      </Loaded>
      {pages > 1 && <Pagination total={pages} value={page} onChange={setPage} />}
    </Part>
  );
}

function Failure({ job }: { job: Schemas["FailedJob"] }) {
  const mine = useMine();
  const retry = useMutation({
    mutationFn: () => answer(api.POST("/api/v1/mines/{mine_id}/jobs/{id}/retry", itemInMine(job.mine, job.id))),
    ...RETRYING,
  });
  const facts = [job.mine !== mine.id && job.mine_name, job.finished_at && moment(job.finished_at, mine.time_zone)];
  return (
    <Paper p="sm" withBorder role="group" aria-label={KINDS[job.kind]}>
      <Group justify="space-between" wrap="nowrap">
        <div style={{ overflowWrap: "anywhere" }}>
          <Group gap="xs">
            <Text fw={600}>{KINDS[job.kind]}</Text>
            {job.face && (
              <Anchor component={Link} to={pathIn(job.mine, `faces/${job.face.id}`)}>
                {job.face.name}
              </Anchor>
            )}
          </Group>
          <Text size="sm">{job.message}</Text>
          <Text size="xs" c="dimmed">
            {[...facts, job.id].filter(Boolean).join(" · ")}
          </Text>
        </div>
        <Button variant="default" flex="none" loading={retry.isPending} onClick={() => retry.mutate()}>
          {t("Retry")}
        </Button>
      </Group>
    </Paper>
  );
}
