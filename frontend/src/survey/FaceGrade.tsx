import { Alert, Group, Stack, Text, Title } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";

import { answer, api, onFace } from "../api/client";
import type { FaceDetail, Schemas } from "../api/types";
import { classWithId, useMine } from "../app/mine";
import { t } from "../language";
import { Figure } from "../ui/Figure";
import { finePercent, NO_VALUE, percent } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { DomainGrades, Samples } from "./GradeTables";
import { DILUTIONS, grade } from "./words";

/** Less is the slivers between a drawn domain and the outline. */
const NOTABLY_UNMAPPED = 0.02;

export function FaceGrade({ face }: { face: FaceDetail }) {
  const { id } = useMine();
  const query = useQuery({
    queryKey: ["grade", face.id],
    queryFn: () => answer(api.GET("/api/v1/mines/{mine_id}/faces/{face_id}/grade", onFace(id, face.id))),
    gcTime: 0,
  });
  return (
    <Stack component="section" gap="sm">
      <Title order={2}>{t("Samples and grade")}</Title>
      <Loaded query={query}>
        {(found) => (
          <>
            {found.domains.length > 0 && <Grades found={found} isAccepted={face.state === "accepted"} />}
            {found.samples.length ? (
              <Samples found={found} />
            ) : (
              <Text c="dimmed">
                {t("Mark samples on the map, each with its id. Their assays then give the grade.")}
              </Text>
            )}
          </>
        )}
      </Loaded>
    </Stack>
  );
}

function Grades({ found, isAccepted }: { found: Schemas["FaceGrade"]; isAccepted: boolean }) {
  const mine = useMine();
  const namesOf = (ids: number[]) => ids.map((id) => classWithId(mine, "domain", id)?.name).join(", ");
  const weightless = found.domains.filter(({ density }) => density === null).map(({ class_id }) => class_id);
  const cautions = [
    !isAccepted && t("This is of the map as it is now, which is not accepted."),
    !found.uses_density &&
      t("Weighted by area alone: there is no density for {domains}.", { domains: namesOf(weightless) }),
    !found.has_outline && t("The map has no outline, so walls and floor in the photo count as the face."),
    found.unmapped_share > NOTABLY_UNMAPPED &&
      t("{share} of the face is unmapped, and is left out.", { share: percent(found.unmapped_share) }),
  ].filter(Boolean);
  return (
    <>
      <Group gap={48} align="start">
        {found.elements.map(({ element, unit, unsampled, sampled_share, ...grades }) => (
          <Figure key={element} label={element} value={`${grade(grades.grade)} ${unit}`}>
            <Text span inherit display="block" maw={280} c={unsampled.length ? "yellow.3" : undefined}>
              {unsampled.length
                ? t("Of the {share} that is sampled. With {domains} barren, the face has {least}.", {
                    share: finePercent(sampled_share),
                    domains: namesOf(unsampled),
                    least: `${grade(grades.at_least)} ${unit}`.trim(),
                  })
                : t("Face grade")}
            </Text>
          </Figure>
        ))}
        <Figure label={t("Dilution")} value={found.dilution === null ? NO_VALUE : percent(found.dilution)}>
          {found.dilution === null ? t("No domain of this face is ore") : DILUTIONS[found.dilution_definition]}
        </Figure>
      </Group>
      {cautions.length > 0 && (
        <Alert color="yellow" role="note">
          {cautions.map((caution, index) => (
            <div key={index}>{caution}</div>
          ))}
        </Alert>
      )}
      <DomainGrades found={found} />
    </>
  );
}
