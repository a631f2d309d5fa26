import { Button, CloseButton, Group, Image, Paper, Stack, Text, Title } from "@mantine/core";
import { Fragment } from "react";
import { Link } from "react-router";

import { pathIn, useMine } from "../../app/mine";
import { MapPicture } from "../../face/MapPicture";
import { placeOf, StateBadge } from "../../faces/states";
import { useRevisionMap } from "../../history/queries";
import { t } from "../../language";
import { NO_VALUE } from "../../ui/format";
import { Generated } from "../../ui/Generated";
import type { ListedFace } from "../queries";
import classes from "./model.module.css";

interface Props {
  face: ListedFace;
  build: number | null;
  onLook: (() => void) | undefined;
  onClose: () => void;
}

/** The chosen face: its map, and who and what stand behind it. */
export function FaceCard({ face, build, onLook, onClose }: Props) {
  const mineId = useMine().id;
  const { name, revision, author, reviewer, model_version } = face;
  const facts = [
    [t("Mapped by"), author],
    [t("Reviewer"), reviewer],
    [t("Model version"), model_version ? t("Model {number}", { number: model_version }) : t("Without a draft")],
    [t("3D model"), face.mesh && build && t("Version {number}", { number: build })],
  ];
  return (
    <Paper component="section" aria-label={t("Chosen face")} className={classes.card}>
      <Group gap={0} wrap="nowrap" align="start">
        <Stack gap={2} flex={1} miw={0} py="xs">
          <Title order={2} size="h2" lineClamp={2}>
            {name}
          </Title>
          <Group gap={6}>
            <StateBadge state={face.state} />
            {face.is_generated && <Generated />}
            <Text size="sm" c="dimmed" truncate>
              {placeOf(face)}
            </Text>
          </Group>
        </Stack>
        <CloseButton size={44} iconSize={18} mr={-12} aria-label={t("Close")} onClick={onClose} />
      </Group>
      {revision ? <AcceptedMap face={face} revision={revision} /> : <Image src={face.thumbnail} alt={name} />}
      {revision && (
        <dl className={classes.facts}>
          {facts.map(([term, fact]) => (
            <Fragment key={term}>
              <dt>{term}</dt>
              <dd>{fact ?? NO_VALUE}</dd>
            </Fragment>
          ))}
        </dl>
      )}
      {face.is_provisional && (
        <Text size="sm" c="orange.4" mt={4}>
          {t("Placed provisionally")}
        </Text>
      )}
      <Group grow preventGrowOverflow={false} gap="xs" mt="xs" wrap="nowrap">
        <Button component={Link} to={pathIn(mineId, `faces/${face.id}`)} px={4}>
          {t("Open the face")}
        </Button>
        {onLook && (
          <Button variant="default" px={4} onClick={onLook}>
            {t("Go to it")}
          </Button>
        )}
      </Group>
    </Paper>
  );
}

function AcceptedMap({
  face: { id, name, width, height, thumbnail },
  revision,
}: {
  face: ListedFace;
  revision: string;
}) {
  const map = useRevisionMap(id, revision).data;
  if (!map) return <Image src={thumbnail} alt={name} />;
  return (
    <MapPicture face={{ photo: { width, height }, urls: { preview: thumbnail } }} map={map} label={t("Accepted map")} />
  );
}
