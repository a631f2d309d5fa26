import { Alert, Button, Group, NativeSelect, Paper, Progress, Stack, Text } from "@mantine/core";
import { useSessionStorage } from "@mantine/hooks";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";

import { answer, api, inMine, itemInMine } from "../api/client";
import { isActive, whileActive } from "../api/jobs";
import type { Job } from "../api/types";
import { can, useMine } from "../app/mine";
import { t } from "../language";
import { percent } from "../ui/format";
import { notifyProblem } from "../ui/notify";
import { MixUps } from "./MixUps";
import { useReadiness, useSeparability } from "./queries";

const TRAINING = "/api/v1/mines/{mine_id}/training";
const DURATIONS = [
  { value: "0.5", label: t("30 seconds (quick trial)") },
  { value: "3", label: t("3 minutes") },
  { value: "10", label: t("10 minutes") },
  { value: "30", label: t("30 minutes") },
  { value: "120", label: t("2 hours") },
  { value: "480", label: t("8 hours") },
];

export function Training({ hasModel }: { hasModel: boolean }) {
  const mine = useMine();
  const job = useQuery({
    queryKey: ["training", mine.id],
    queryFn: () => answer(api.GET(TRAINING, inMine(mine.id))),
    refetchInterval: whileActive,
  }).data?.job;
  const isRunning = job && isActive(job);
  if (!isRunning && !can(mine, "train")) return null;
  return (
    <Paper component="section" aria-label={t("Training")} p="md">
      {isRunning ? <Running job={job} /> : <Start last={job} hasModel={hasModel} />}
    </Paper>
  );
}

function Start({ last, hasModel }: { last: Job | null | undefined; hasModel: boolean }) {
  const mine = useMine();
  const [minutes, setMinutes] = useSessionStorage({ key: "training minutes", defaultValue: "10" });
  const [afresh, setAfresh] = useState(false);
  const hasLabels = !!useReadiness()?.photos;
  const tooAlike = useSeparability()?.mix_ups.filter((each) => each.is_too_alike) ?? [];
  const isStopped = last?.state === "stopped" && tooAlike.length > 0;
  const train = useMutation({
    mutationFn: () =>
      answer(api.POST(TRAINING, { ...inMine(mine.id), body: { minutes: Number(minutes), afresh, go_on: isStopped } })),
    onError: notifyProblem,
  });
  return (
    <Stack>
      {last?.state === "failed" && (
        <Alert color="red" title={t("The last training failed")}>
          {last.message}
        </Alert>
      )}
      {isStopped && (
        <Alert color="yellow" title={t("Training stopped: some domains cannot be told apart")}>
          <MixUps mixUps={tooAlike} />
        </Alert>
      )}
      <Group align="end">
        <NativeSelect
          label={t("Train for")}
          data={DURATIONS}
          value={minutes}
          onChange={(event) => setMinutes(event.currentTarget.value)}
        />
        {hasModel && (
          <NativeSelect
            label={t("Start from")}
            data={[
              { value: "live", label: t("The live model") },
              { value: "afresh", label: t("Nothing learnt so far") },
            ]}
            value={afresh ? "afresh" : "live"}
            onChange={(event) => setAfresh(event.currentTarget.value === "afresh")}
          />
        )}
        <Button disabled={!hasLabels} loading={train.isPending} onClick={() => train.mutate()}>
          {isStopped ? t("Train anyway") : t("Train")}
        </Button>
        <Text size="sm" c="dimmed" lh="var(--target)">
          {last?.state === "cancelled"
            ? t("The last training was cancelled.")
            : t("You can keep mapping while it trains.")}{" "}
          {mine.retrain_after > 0 &&
            t("It starts by itself after {count, plural, one {# accepted map} other {# accepted maps}}.", {
              count: mine.retrain_after,
            })}
        </Text>
      </Group>
    </Stack>
  );
}

function Running({ job }: { job: Job }) {
  const mine = useMine();
  const cancel = useMutation({
    mutationFn: () => answer(api.POST("/api/v1/mines/{mine_id}/jobs/{id}/cancel", itemInMine(mine.id, job.id))),
    onError: notifyProblem,
  });
  const doing = job.state === "queued" ? t("Waiting to start") : job.message || t("Starting");
  return (
    <Group>
      <Stack gap={6} flex={1}>
        <Group justify="space-between" fz="sm">
          <span>{job.cancel_requested ? t("Cancelling…") : doing}</span>
          <span>{percent(job.progress)}</span>
        </Group>
        <Progress value={job.progress * 100} size="lg" aria-label={t("Training progress")} transitionDuration={500} />
      </Stack>
      {can(mine, "train") && (
        <Button variant="default" loading={cancel.isPending || job.cancel_requested} onClick={() => cancel.mutate()}>
          {t("Cancel")}
        </Button>
      )}
    </Group>
  );
}
