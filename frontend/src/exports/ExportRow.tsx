import { Badge, Button, Group, Paper, Progress, Stack, Text, Title } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";

import { isActive } from "../api/jobs";
import type { Job, Schemas } from "../api/types";
import { useMine } from "../app/mine";
import { t } from "../language";
import { dayOf, moment, score } from "../ui/format";
import { notifyProblem } from "../ui/notify";
import { FORMATS } from "./formats";
import { cancelExport } from "./queries";

type Export = Schemas["Export"];

export function ExportRow({ made }: { made: Export }) {
  const mine = useMine();
  const { job, download } = made;
  const cancel = useMutation({ mutationFn: () => cancelExport(mine.id, made.id), onError: notifyProblem });
  return (
    <Paper component="li" p="md" display="block">
      <Group wrap="nowrap">
        <Stack gap={4} flex={1} miw={0} style={{ overflowWrap: "anywhere" }}>
          <Group gap="xs">
            <Title order={3} size="1rem">
              {FORMATS[made.format].name} · {made.place.join(" · ") || t("The whole mine")}
            </Title>
            {made.with_unaccepted && <Badge color="yellow">{t("With unaccepted maps")}</Badge>}
          </Group>
          <Text size="sm" c="dimmed">
            {moment(job.created_at, mine.time_zone)}
          </Text>
          <div role="status">{isActive(job) ? <UnderWay job={job} /> : <Outcome made={made} />}</div>
        </Stack>
        {isActive(job) && (
          <Button variant="default" loading={cancel.isPending || job.cancel_requested} onClick={() => cancel.mutate()}>
            {t("Cancel")}
          </Button>
        )}
        {download && (
          <Button
            component="a"
            href={download}
            download
            variant="default"
            leftSection={<IconDownload size={18} aria-hidden />}
          >
            {t("Download")}
          </Button>
        )}
      </Group>
    </Paper>
  );
}

function UnderWay({ job }: { job: Job }) {
  if (job.has_no_worker) {
    return (
      <Text size="sm">{t("The export is waiting for a worker, and none is running. Tell an administrator.")}</Text>
    );
  }
  if (job.state === "queued") return <Text size="sm">{t("Waiting to start")}</Text>;
  return <Progress value={job.progress * 100} size="lg" aria-label={t("Export progress")} transitionDuration={500} />;
}

function Outcome({ made: { job, faces, unplaced, size, expires_at } }: { made: Export }) {
  const mine = useMine();
  if (job.state === "cancelled") return <Text size="sm">{t("The export was cancelled.")}</Text>;
  if (job.state !== "done") {
    return (
      <Text size="sm" c="red.4">
        {job.message}
      </Text>
    );
  }
  return (
    <>
      <Text size="sm">
        {t("{faces, plural, one {# face} other {# faces}}, {megabytes} MB. Kept until {day}.", {
          faces: faces ?? 0,
          megabytes: score(Math.max(0.1, (size ?? 0) / 1e6), 1),
          day: dayOf(expires_at, mine.time_zone),
        })}
      </Text>
      {!!unplaced && (
        <Text size="sm" c="yellow.4">
          {t(
            "{count, plural, one {# face is not placed, and was left out. The manifest names it.} other {# faces are not placed, and were left out. The manifest names them.}}",
            { count: unplaced },
          )}
        </Text>
      )}
    </>
  );
}
