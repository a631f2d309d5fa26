import { Group, Stack, Text } from "@mantine/core";
import type { CSSProperties } from "react";

import { Section } from "../../editor/ui/Section";
import { t } from "../../language";
import { useConventions } from "../../survey/conventions";
import { lengthIn } from "../../ui/units";
import type { Builds } from "../queries";
import { EDGES, INTERPOLATED_OPACITY } from "../scene/palette";

const ROCK = "#e9ecef";

export function Legend({ builds, isPlan }: { builds: Builds; isPlan: boolean }) {
  const { unit } = useConventions();
  const edge = (colour: string) => (isPlan ? { height: 1, background: colour } : { border: `1.5px solid ${colour}` });
  const keys: [string, CSSProperties][] = [
    [t("Observed, at a mapped face"), { background: ROCK, ...(isPlan && { height: 5 }) }],
    [
      t("Interpolated, up to {reach} from one", { reach: lengthIn(unit, builds.reach_metres, 0) }),
      { background: ROCK, ...(isPlan ? { height: 2 } : { opacity: INTERPOLATED_OPACITY }) },
    ],
    [t("Face with an accepted map"), edge(EDGES.signed)],
    [t("Face that is not accepted yet"), edge(EDGES.unsigned)],
    [t("Placed provisionally"), edge(EDGES.provisional)],
  ];
  return (
    <Section title={t("Legend")}>
      <Stack gap={4}>
        {keys.map(([meaning, style]) => (
          <Group key={meaning} gap="xs" wrap="nowrap">
            <div style={{ flex: "none", width: 22, height: 14, ...style }} />
            <Text size="xs">{meaning}</Text>
          </Group>
        ))}
        {isPlan && (
          <Text size="xs" c="dimmed" mt={4}>
            {t("Contacts are cut at the mid-height of each face.")}
          </Text>
        )}
      </Stack>
    </Section>
  );
}
