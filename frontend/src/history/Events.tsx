import { Button, Timeline } from "@mantine/core";
import { Link } from "react-router";

import { EventSummary, type FaceEvent } from "../face/History";
import { t } from "../language";
import { FateBadge, type Revision, titleOf } from "./revisions";
import { usePair } from "./usePair";

const MAKINGS: FaceEvent["kind"][] = ["drafted", "submitted", "accepted", "imported"];

/** Newest first. An event that made a revision leads to it. */
export function Events({ events, revisions }: { events: FaceEvent[]; revisions: Revision[] }) {
  const shown = usePair(revisions, events)?.after;
  return (
    <Timeline component="section" aria-label={t("Events")} bulletSize={12} lineWidth={2}>
      {events.toReversed().map((event, index) => {
        const made = MAKINGS.includes(event.kind) && revisions.find(({ id }) => id === event.revision);
        return (
          <Timeline.Item key={index} mt={index && "md"}>
            <EventSummary event={event} />
            {made && (
              <Button
                component={Link}
                to={`?after=${made.number}`}
                replace
                variant={made === shown ? "light" : "default"}
                aria-current={made === shown}
                fullWidth
                justify="space-between"
                px="xs"
                mt={4}
                fw={500}
                rightSection={<FateBadge revision={made} />}
              >
                {titleOf(made)}
              </Button>
            )}
          </Timeline.Item>
        );
      })}
    </Timeline>
  );
}
