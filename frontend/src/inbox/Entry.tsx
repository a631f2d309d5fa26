import { Badge, Button, Group, Image, Paper, Stack, Text, Title } from "@mantine/core";
import { Link } from "react-router";

import type { Schemas } from "../api/types";
import { pathIn, useMine } from "../app/mine";
import { EventSummary } from "../face/History";
import { placeOf } from "../faces/states";
import { t } from "../language";
import classes from "./inbox.module.css";
import { useMarkRead } from "./queries";

export function Entry({ notice: { id, face, event, read_at, is_dealt_with } }: { notice: Schemas["Notice"] }) {
  const facePath = pathIn(useMine().id, `faces/${face.id}`);
  const { mutate } = useMarkRead();
  const markRead = () => {
    if (!read_at) mutate({ notices: [id] });
  };
  return (
    <Paper component="li" className={classes.entry} mod={{ unread: !read_at }}>
      <Image src={face.urls.thumbnail} alt="" loading="lazy" radius="sm" className={classes.thumbnail} />
      <div className={classes.words}>
        <Group gap={6} mb={4}>
          <Title order={2} size="1rem" miw={0}>
            {face.name}
          </Title>
          <Text size="sm" c="dimmed">
            {placeOf(face)}
          </Text>
          {!read_at && <Badge>{t("Unread")}</Badge>}
          {is_dealt_with && !event.is_corrected && <Badge color="green">{t("Dealt with")}</Badge>}
        </Group>
        <EventSummary event={event} />
      </div>
      <Stack gap={4}>
        <Button component={Link} to={facePath} variant="default" onClick={markRead}>
          {t("Open the face")}
        </Button>
        {event.is_corrected && (
          <Button
            component={Link}
            to={`${facePath}/history?after=${event.revision}`}
            variant="default"
            onClick={markRead}
          >
            {t("See the correction")}
          </Button>
        )}
        {!read_at && (
          <Button variant="subtle" onClick={markRead}>
            {t("Mark as read")}
          </Button>
        )}
      </Stack>
    </Paper>
  );
}
