import { Alert, type AlertProps, Group, List, Text } from "@mantine/core";

import type { Schemas } from "../api/types";
import { useMine } from "../app/mine";
import { t } from "../language";
import { REJECTION_REASONS } from "../review/reasons";
import { moment } from "../ui/format";
import { Generated } from "../ui/Generated";

export type FaceEvent = Schemas["Event"];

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
const AS_TYPED = { whiteSpace: "pre-wrap", overflowWrap: "anywhere" } as const;

/** Who did what, why and when. */
export function EventSummary({ event }: { event: FaceEvent }) {
  const { time_zone } = useMine();
  // A face that an earlier version kept for offline use has no `comments`.
  const { category, comments = [], at, is_simulated } = event;
  const note = event.kind === "retimed" ? earlierTime(event.note, time_zone) : event.note;
  return (
    <>
      <Text size="sm" fw={600}>
        {deed(event)}
      </Text>
      {category && category !== "other" && <Text size="sm">{REJECTION_REASONS[category]}</Text>}
      {note && (
        <Text size="sm" my={4} style={AS_TYPED}>
          {note}
        </Text>
      )}
      {comments.length > 0 && (
        <List type="ordered" size="sm" my={4} aria-label={t("Comments on the photo")}>
          {comments.map(({ text }, index) => (
            <List.Item key={index} style={AS_TYPED}>
              {text}
            </List.Item>
          ))}
        </List>
      )}
      <Group gap={6} fz="xs" c="dimmed">
        {moment(at, time_zone)}
        {is_simulated && <Generated>{t("Simulated")}</Generated>}
      </Group>
    </>
  );
}

/** An event that whoever maps the face next has to read. */
export function EventAlert({ event, ...look }: { event: FaceEvent } & Pick<AlertProps, "color" | "mt">) {
  return (
    <Alert aria-label={deed(event)} p="sm" mah={240} tabIndex={0} style={{ overflowY: "auto" }} {...look}>
      <EventSummary event={event} />
    </Alert>
  );
}

function deed({ kind, actor, is_corrected }: FaceEvent): string {
  if (kind === "drafted") return t("Drafted by a model");
  const done = is_corrected ? t("Corrected and accepted") : DEEDS[kind];
  return actor ? t("{deed} by {actor}", { deed: done, actor }) : done;
}

function earlierTime(time: string, timeZone: string): string {
  return time ? t("It was {time}.", { time: moment(time, timeZone) }) : t("It had no capture time.");
}
