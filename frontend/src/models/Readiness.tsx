import { Group, Progress, SimpleGrid, Table, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";

import { answer, api, inMine } from "../api/client";
import type { Schemas } from "../api/types";
import { useMine } from "../app/mine";
import { Figure } from "../ui/Figure";
import { count, percent } from "../ui/format";
import { FaceStrip } from "./FaceStrip";
import { NamedClass } from "./NamedClass";
import { useReadiness } from "./queries";
import { Step } from "./Step";

export function Readiness() {
  const readiness = useReadiness();
  return (
    <Step value="readiness" title="1. Labels to learn from" summary={readiness ? summaryOf(readiness) : "Counting…"}>
      {readiness && <Labels readiness={readiness} />}
    </Step>
  );
}

function summaryOf({ photos, domains, pilot_photos }: Schemas["Readiness"]): string {
  if (photos === 0) return "Map some faces first: a model learns from the domains and objects drawn on them.";
  const ready = domains.filter((domain) => domain.photos >= pilot_photos).length;
  const pilot = ` A pilot needs ${pilot_photos} faces of each domain: ${ready} of ${domains.length} are there.`;
  return `${count(photos, "labelled photo")}.${domains.length > 0 ? pilot : ""}`;
}

function Labels({ readiness }: { readiness: Schemas["Readiness"] }) {
  const { domains, objects, pilot_photos } = readiness;
  const area = domains.reduce((sum, domain) => sum + domain.area, 0);
  const domainRows = domains.map((domain) => [
    <NamedClass kind="domain" id={domain.class_id} />,
    <Group gap="xs" wrap="nowrap">
      <Progress value={(100 * domain.photos) / pilot_photos} w={70} size="sm" flex="none" aria-hidden />
      <Text span inherit textWrap="nowrap">
        {domain.photos} of {pilot_photos}
      </Text>
    </Group>,
    percent(area > 0 ? domain.area / area : null),
    String(domain.core_photos),
  ]);
  const objectRows = objects.map(({ class_id, boxes, photos }) => [
    <NamedClass kind="object" id={class_id} />,
    String(boxes),
    String(photos),
  ]);
  return (
    <>
      <SimpleGrid cols={{ base: 2, sm: 4 }}>
        <Figure label="Photos to learn from" value={readiness.photos} />
        <Figure label="With domains" value={readiness.with_domains} />
        <Figure label="With objects" value={readiness.with_objects} />
        <Figure label="Of core or samples" value={readiness.core_photos} />
      </SimpleGrid>
      <Text size="sm" c="dimmed">
        Only maps that a person drew or signed count. Unreviewed drafts and rejected maps do not.
      </Text>
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="xl" style={{ alignItems: "start" }}>
        <Table data={{ head: ["Domain", "Faces", "Mapped area", "Core"], body: domainRows }} tabularNums />
        <Table data={{ head: ["Object", "Boxes", "Photos"], body: objectRows }} tabularNums />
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
  return <FaceStrip title="Map these next" faces={faces} />;
}
