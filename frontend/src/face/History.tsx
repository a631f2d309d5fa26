import { Group, Stack, Text, Timeline } from "@mantine/core";

import type { FaceDetail, Schemas } from "../api/types";
import { useMine } from "../app/mine";
import { t } from "../language";
import { moment } from "../ui/format";
import { Generated } from "../ui/Generated";

type FaceEvent = Schemas["Event"];

const DEEDS: Record<Exclude<FaceEvent["kind"], "drafted">, string> = {
  uploaded: t("Uploaded"),
  imported: t("Imported"),
  submitted: t("Submitted"),
  accepted: t("Accepted"),
  rejected: t("Rejected"),
  reopened: t("Reopened"),
  withdrawn: t("Withdrawn"),
  superseded: t("Superseded"),
  retimed: t("Capture time corrected"),
};

export function History({ face: { history, photo } }: { face: FaceDetail }) {
  const { time_zone } = useMine();
  const facts = [
    photo.file_name,
    t("{width} × {height} pixels", { width: photo.width, height: photo.height }),
    photo.taken_at && t("taken {time}", { time: moment(photo.taken_at, time_zone) }),
  ];
  return (
    <Stack>
      <Text size="sm" c="dimmed">
        {facts.filter(Boolean).join(", ")}
      </Text>
      <Timeline bulletSize={12} lineWidth={2}>
        {history.map((event, index) => (
          <Timeline.Item key={index}>
            <EventSummary event={event} />
          </Timeline.Item>
        ))}
      </Timeline>
    </Stack>
  );
}

export function EventSummary({ event }: { event: FaceEvent }) {
  const { time_zone } = useMine();
  return (
    <>
      <Text size="sm" fw={600}>
        {deed(event)}
      </Text>
      {event.note && (
        <Text size="sm" my={4} mah={200} style={{ whiteSpace: "pre-wrap", overflowY: "auto" }}>
          {event.note}
        </Text>
      )}
      <Group gap={6} fz="xs" c="dimmed">
        {moment(event.at, time_zone)}
        {event.is_simulated && <Generated>{t("Simulated")}</Generated>}
      </Group>
    </>
  );
}

function deed({ kind, actor }: FaceEvent): string {
  if (kind === "drafted") return t("Drafted by a model");
  return actor ? t("{deed} by {actor}", { deed: DEEDS[kind], actor }) : DEEDS[kind];
}
