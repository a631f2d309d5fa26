import { Button, Group, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Link, useParams } from "react-router";

import { fetchFace } from "../api/faces";
import { pathIn, useMine } from "../app/mine";
import { fetchPlacement } from "../face/surroundings";
import { placeOf, StateBadge } from "../faces/states";
import { t } from "../language";
import { Generated } from "../ui/Generated";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { CurrentPlacement } from "./CurrentPlacement";
import { FaceGrade } from "./FaceGrade";
import { PlaceFace } from "./PlaceFace";
import { PlacementBadge } from "./PlacementBadge";
import { fetchPlacements, PlacementHistory } from "./PlacementHistory";
import { WithConventions } from "./WithConventions";

export function FaceSurveyPage() {
  const { faceId = "" } = useParams();
  const { id } = useMine();
  const survey = useQuery({
    queryKey: ["face's survey", faceId],
    queryFn: () => fetchSurvey(id, faceId),
    gcTime: 0,
  });
  return (
    <WithConventions>
      <Loaded query={survey}>{(found) => <FaceSurvey key={found.face.id} {...found} />}</Loaded>
    </WithConventions>
  );
}

async function fetchSurvey(mineId: string, faceId: string) {
  const [face, { results }] = await Promise.all([
    fetchFace(mineId, faceId),
    fetchPlacements(mineId, faceId, { limit: 1 }),
  ]);
  const [last] = results;
  const before = !last && face.previous ? await fetchPlacement(mineId, face.previous.id) : null;
  return { face, last, canAdvance: !!before?.placement };
}

function FaceSurvey({ face, last, canAdvance }: Awaited<ReturnType<typeof fetchSurvey>>) {
  const { id } = useMine();
  const current = last?.is_current ? last : undefined;
  const controls = (
    <Button component={Link} to={pathIn(id, `faces/${face.id}`)} variant="default">
      {t("Open the face")}
    </Button>
  );
  return (
    <Page title={t("Survey and grade of {name}", { name: face.name })} controls={controls} width={1400}>
      <Group gap={6} mt={-16}>
        <StateBadge state={face.state} />
        <PlacementBadge placement={current} />
        {face.photo.is_generated && <Generated />}
        <Text size="sm" c="dimmed" miw={0}>
          {placeOf(face)}
        </Text>
      </Group>
      <PlaceFace face={face} last={last} canAdvance={canAdvance}>
        {current && <CurrentPlacement faceId={face.id} placement={current} />}
      </PlaceFace>
      <FaceGrade face={face} />
      {last && <PlacementHistory faceId={face.id} />}
    </Page>
  );
}
