import { Checkbox, Group, SegmentedControl, Text } from "@mantine/core";

import { Section } from "../../editor/ui/Section";
import { t } from "../../language";
import { useConventions } from "../../survey/conventions";
import { ClassName } from "../../ui/ClassName";
import { volumeIn } from "../../ui/units";
import type { Photos } from "../scene/look";
import type { Layers } from "../useLayers";

const PHOTOS: { value: Photos; label: string }[] = [
  { value: "clean", label: t("Clean") },
  { value: "mapped", label: t("Mapped") },
  { value: "none", label: t("Hidden") },
];

export function LayerControls({
  layers: { domains, look, choose, switchDomain },
  isPlan,
}: {
  layers: Layers;
  isPlan: boolean;
}) {
  const { unit } = useConventions();
  return (
    <>
      {domains.length > 0 && (
        <Section title={t("Domains")}>
          {domains.map(({ class_id, name, colour, volume }) => (
            <Group key={class_id} gap="xs" wrap="nowrap">
              <Checkbox
                flex={1}
                label={<ClassName name={name} colour={colour} />}
                checked={look.shownDomains.includes(class_id)}
                onChange={({ target }) => switchDomain(class_id, target.checked)}
              />
              <Text size="sm" c="dimmed" flex="none">
                {volumeIn(unit, volume)}
              </Text>
            </Group>
          ))}
          <Checkbox
            label={t("Show what is interpolated")}
            checked={look.showsInterpolated}
            onChange={({ target }) => choose({ showsInterpolated: target.checked })}
          />
        </Section>
      )}
      {!isPlan && (
        <Section title={t("Photos")}>
          <SegmentedControl
            fullWidth
            p={0}
            aria-label={t("Photos")}
            data={PHOTOS}
            value={look.photos}
            onChange={(photos) => choose({ photos })}
          />
        </Section>
      )}
    </>
  );
}
