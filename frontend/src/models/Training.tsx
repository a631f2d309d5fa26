import { Alert, Button, Divider, Group, NativeSelect, Paper, Progress, SimpleGrid, Stack, Text } from "@mantine/core";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";

import { answer, api, inMine, itemInMine } from "../api/client";
import { isActive, whileActive } from "../api/jobs";
import type { Job } from "../api/types";
import { can, useMine } from "../app/mine";
import { Figure } from "../ui/Figure";
import { NO_VALUE, percent } from "../ui/format";
import { notifyProblem } from "../ui/notify";

const TRAINING = "/api/v1/mines/{mine_id}/training";
const DURATIONS = [
  { value: "0.5", label: "30 seconds (quick trial)" },
  { value: "3", label: "3 minutes" },
  { value: "10", label: "10 minutes" },
  { value: "30", label: "30 minutes" },
  { value: "120", label: "2 hours" },
  { value: "480", label: "8 hours" },
];

export function Training() {
  const mine = useMine();
  const { data: readiness } = useQuery({
    queryKey: ["readiness", mine.id],
    queryFn: () => answer(api.GET("/api/v1/mines/{mine_id}/readiness", inMine(mine.id))),
  });
  const job = useQuery({
    queryKey: ["training", mine.id],
    queryFn: () => answer(api.GET(TRAINING, inMine(mine.id))),
    refetchInterval: whileActive,
  }).data?.job;
  return (
    <Paper component="section" aria-label="Training" p="md">
      <SimpleGrid cols={3}>
        <Figure label="Photos to learn from" value={readiness?.photos ?? NO_VALUE} />
        <Figure label="With domains" value={readiness?.with_domains ?? NO_VALUE} />
        <Figure label="With objects" value={readiness?.with_objects ?? NO_VALUE} />
      </SimpleGrid>
      <Text size="sm" c="dimmed">
        {readiness?.photos === 0
          ? "Map some faces first: a model learns from the domains and objects drawn on them."
          : "Only maps that a person drew or signed count. Unreviewed drafts and rejected maps do not."}
      </Text>
      {job?.state === "failed" && (
        <Alert color="red" title="The last training failed" mt="md">
          {job.message}
        </Alert>
      )}
      {job && isActive(job) ? (
        <Running job={job} />
      ) : (
        can(mine, "train") && <Start hasLabels={!!readiness?.photos} wasCancelled={job?.state === "cancelled"} />
      )}
    </Paper>
  );
}

function Start({ hasLabels, wasCancelled }: { hasLabels: boolean; wasCancelled: boolean }) {
  const mine = useMine();
  const [minutes, setMinutes] = useState("10");
  const train = useMutation({
    mutationFn: () => answer(api.POST(TRAINING, { ...inMine(mine.id), body: { minutes: Number(minutes) } })),
    onError: notifyProblem,
  });
  return (
    <>
      <Divider my="md" />
      <Group align="end">
        <NativeSelect
          label="Train for"
          data={DURATIONS}
          value={minutes}
          onChange={(event) => setMinutes(event.currentTarget.value)}
        />
        <Button disabled={!hasLabels} loading={train.isPending} onClick={() => train.mutate()}>
          Train
        </Button>
        <Text size="sm" c="dimmed" lh="var(--target)">
          {wasCancelled ? "The last training was cancelled." : "You can keep mapping while it trains."}
        </Text>
      </Group>
    </>
  );
}

function Running({ job }: { job: Job }) {
  const mine = useMine();
  const cancel = useMutation({
    mutationFn: () => answer(api.POST("/api/v1/mines/{mine_id}/jobs/{id}/cancel", itemInMine(mine.id, job.id))),
    onError: notifyProblem,
  });
  const doing = job.state === "queued" ? "Waiting to start" : job.message || "Starting";
  return (
    <>
      <Divider my="md" />
      <Group>
        <Stack gap={6} flex={1}>
          <Group justify="space-between" fz="sm">
            <span>{job.cancel_requested ? "Cancelling…" : doing}</span>
            <span>{percent(job.progress)}</span>
          </Group>
          <Progress value={job.progress * 100} size="lg" aria-label="Training progress" transitionDuration={500} />
        </Stack>
        {can(mine, "train") && (
          <Button variant="default" loading={cancel.isPending || job.cancel_requested} onClick={() => cancel.mutate()}>
            Cancel
          </Button>
        )}
      </Group>
    </>
  );
}
