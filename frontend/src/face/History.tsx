import { Group, Stack, Text, Timeline } from "@mantine/core";

import type { FaceDetail, Schemas } from "../api/types";
import { useMine } from "../app/mine";
import { moment } from "../ui/format";
import { Generated } from "../ui/Generated";

type FaceEvent = Schemas["Event"];

export function History({ face: { history, photo } }: { face: FaceDetail }) {
  const { time_zone } = useMine();
  const taken = photo.taken_at ? `, taken ${moment(photo.taken_at, time_zone)}` : "";
  return (
    <Stack>
      <Text size="sm" c="dimmed">
        {photo.file_name}, {photo.width} × {photo.height} pixels{taken}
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
        {event.is_simulated && <Generated>Simulated</Generated>}
      </Group>
    </>
  );
}

function deed({ kind, actor }: FaceEvent): string {
  const by = kind === "drafted" ? "a model" : actor;
  return `${kind.charAt(0).toUpperCase()}${kind.slice(1)}${by ? ` by ${by}` : ""}`;
}
