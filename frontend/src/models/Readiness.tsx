import { Group, Progress, SimpleGrid, Table, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";

import { answer, api, inMine } from "../api/client";
import type { Schemas } from "../api/types";
import { useMine } from "../app/mine";
import { t } from "../language";
import { Figure } from "../ui/Figure";
import { amount, percent } from "../ui/format";
import { FaceStrip } from "./FaceStrip";
import { NamedClass } from "./NamedClass";
import { useReadiness } from "./queries";
import { Step } from "./Step";

export function Readiness() {
  const readiness = useReadiness();
  return (
    <Step
      value="readiness"
      title={t("1. Labels to learn from")}
      summary={readiness ? summaryOf(readiness) : t("Counting…")}
    >
      {readiness && <Labels readiness={readiness} />}
    </Step>
  );
}

function summaryOf({ photos, domains, pilot_photos }: Schemas["Readiness"]): string {
  if (photos === 0) return t("Map some faces first: a model learns from the domains and objects drawn on them.");
  const ready = domains.filter((domain) => domain.photos >= pilot_photos).length;
  const labelled = t("{photos, plural, one {# labelled photo} other {# labelled photos}}.", { photos });
  const pilot = t("A pilot needs {needed} faces of each domain: {ready} of {total} are there.", {
    needed: pilot_photos,
    ready,
    total: domains.length,
  });
  return domains.length > 0 ? `${labelled} ${pilot}` : labelled;
}

function Labels({ readiness }: { readiness: Schemas["Readiness"] }) {
  const { domains, objects, pilot_photos } = readiness;
  const area = domains.reduce((sum, domain) => sum + domain.area, 0);
  const domainRows = domains.map((domain) => [
    <NamedClass kind="domain" id={domain.class_id} />,
    <Group gap="xs" wrap="nowrap">
      <Progress value={(100 * domain.photos) / pilot_photos} w={70} size="sm" flex="none" aria-hidden />
      <Text span inherit textWrap="nowrap">
        {t("{done, number} of {total, number}", { done: domain.photos, total: pilot_photos })}
      </Text>
    </Group>,
    percent(area > 0 ? domain.area / area : null),
    amount(domain.core_photos),
  ]);
  const objectRows = objects.map(({ class_id, boxes, photos }) => [
    <NamedClass kind="object" id={class_id} />,
    amount(boxes),
    amount(photos),
  ]);
  return (
    <>
      <SimpleGrid cols={{ base: 2, sm: 4 }}>
        <Figure label={t("Photos to learn from")} value={readiness.photos} />
        <Figure label={t("With domains")} value={readiness.with_domains} />
        <Figure label={t("With objects")} value={readiness.with_objects} />
        <Figure label={t("Of core or samples")} value={readiness.core_photos} />
      </SimpleGrid>
      <Text size="sm" c="dimmed">
        {t("Only maps that a person drew or signed count. Unreviewed drafts and rejected maps do not.")}
      </Text>
      <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="xl" style={{ alignItems: "start" }}>
        <Table data={{ head: [t("Domain"), t("Faces"), t("Mapped area"), t("Core")], body: domainRows }} tabularNums />
        <Table data={{ head: [t("Object"), t("Boxes"), t("Photos")], body: objectRows }} tabularNums />
      </SimpleGrid>
      <LabelNext />
    </>
  );
}

function LabelNext() {
  const mine = useMine();
  const { data: suggestions = [] } = useQuery({
    queryKey: ["label next", mine.id],
    queryFn: () => answer(api.GET("/api/v1/mines/{mine_id}/label-next", inMine(mine.id))),
  });
  const faces = suggestions.map(({ face, reason }) => ({ ...face, thumbnail: face.urls.thumbnail, caption: reason }));
  return <FaceStrip title={t("Map these next")} faces={faces} />;
}
