import { Alert, Button, Group, Paper, Progress, Stack, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";

import type { Job } from "../api/types";
import { useMine } from "../app/mine";
import { t } from "../language";
import { score } from "../ui/format";
import { notifyProblem } from "../ui/notify";
import { useStore } from "../ui/Store";
import { cancelImport } from "./queries";
import type { Sending } from "./Sending";

export function UploadProgress({ sending }: { sending: Sending }) {
  const { sentBytes, problem } = useStore(sending.status);
  const sizes = { sent: score(sentBytes / 1e6, 1), all: score(sending.bytes / 1e6, 1) };
  return (
    <>
      {problem && <Alert color="red">{problem}</Alert>}
      <Bar
        share={sentBytes / (sending.bytes || 1)}
        doing={t("Uploading: {sent} of {all} MB", sizes)}
        advice={t("Keep this tab open until the upload ends.")}
      >
        {problem && <Button onClick={() => void sending.run()}>{t("Try again")}</Button>}
      </Bar>
    </>
  );
}

export function JobProgress({ id, job }: { id: string; job: Job }) {
  const mine = useMine();
  const cancel = useMutation({ mutationFn: () => cancelImport(mine.id, id), onError: notifyProblem });
  const advice = job.has_no_worker
    ? t("The import is waiting for a worker, and none is running. Tell an administrator.")
    : t("You can leave this page. The work goes on.");
  return (
    <Bar share={job.progress} doing={job.message || t("Waiting to start")} advice={advice}>
      <Button variant="default" loading={cancel.isPending || job.cancel_requested} onClick={() => cancel.mutate()}>
        {t("Stop")}
      </Button>
    </Bar>
  );
}

function Bar({
  share,
  doing,
  advice,
  children,
}: {
  share: number;
  doing: string;
  advice: string;
  children: ReactNode;
}) {
  return (
    <Paper p="lg">
      <Group wrap="nowrap" gap="lg">
        <Stack gap="xs" flex={1}>
          <Text>{doing}</Text>
          <Progress value={share * 100} size="lg" aria-label={t("Import progress")} transitionDuration={500} />
          <Text size="sm" c="dimmed" role="status">
            {advice}
          </Text>
        </Stack>
        {children}
      </Group>
    </Paper>
  );
}
