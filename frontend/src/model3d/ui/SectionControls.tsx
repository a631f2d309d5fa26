import { Button, Group, NumberInput, SegmentedControl, Text } from "@mantine/core";

import { FingerSlider } from "../../editor/ui/FingerSlider";
import { Section as Part } from "../../editor/ui/Section";
import { t } from "../../language";
import { useConventions } from "../../survey/conventions";
import { score } from "../../ui/format";
import { planeOf, pointOn, type Section } from "../geometry/sections";
import type { Viewer } from "../scene/Viewer";
import { newSection, showSection } from "../viewpoints";

/** Metres either way. Across a whole mine, a pixel of the slider would pass several faces. */
const TRAVEL = 50;
const KINDS = [
  { value: "none", label: t("Off") },
  { value: "level", label: t("Horizontal") },
  { value: "upright", label: t("Vertical") },
];

interface Props {
  viewer: Viewer;
  section: Section | null;
  selected: string | null;
  onChange: (section: Section | null) => void;
}

export function SectionControls({ viewer, section, selected, onChange }: Props) {
  return (
    <Part title={t("Section")}>
      <SegmentedControl
        fullWidth
        p={0}
        aria-label={t("Section")}
        data={KINDS}
        value={section ? (section.azimuth === null ? "level" : "upright") : "none"}
        onChange={(kind) => onChange(kind === "none" ? null : newSection(viewer, kind === "level", selected))}
      />
      {section && <Position {...{ viewer, section, onChange }} />}
    </Part>
  );
}

function Position({ viewer, section, onChange }: Omit<Props, "selected"> & { section: Section }) {
  const { unit } = useConventions();
  const [easting = "", northing = "", elevation = ""] = [...pointOn(section)].map((metres) =>
    score(metres / unit.metres, 1),
  );
  const throughPivot = planeOf({ ...section, offset: 0 }, viewer.origin);
  // The slider spans the faces on show, and goes up for up.
  const sign = section.azimuth === null ? -1 : 1;
  const stops = viewer.faces.flatMap(({ centre, radius }) =>
    [-radius, radius].map((edge) => sign * throughPivot.distanceToPoint(centre) + edge),
  );
  return (
    <>
      <FingerSlider
        thumbLabel={t("Position of the section")}
        label={null}
        min={Math.max(-TRAVEL, Math.floor(Math.min(0, ...stops)))}
        max={Math.min(TRAVEL, Math.ceil(Math.max(0, ...stops)))}
        step={0.25}
        value={sign * section.offset}
        onChange={(value) => onChange({ ...section, offset: sign * value })}
      />
      <Text size="xs" c="dimmed" role="status">
        {section.azimuth === null
          ? t("At elevation {elevation}", { elevation })
          : t("Through {easting} E, {northing} N", { easting, northing })}
      </Text>
      <Group gap="xs" mt={4} align="end" wrap="nowrap">
        {section.azimuth !== null && (
          <NumberInput
            label={t("Azimuth")}
            w={84}
            {...{ min: 0, max: 360, suffix: "°", clampBehavior: "strict", hideControls: true }}
            allowDecimal={false}
            allowNegative={false}
            value={section.azimuth}
            onValueChange={({ floatValue: azimuth }) => {
              if (azimuth === undefined || azimuth === section.azimuth) return;
              onChange({ azimuth, pivot: pointOn(section).toArray(), offset: 0 });
            }}
          />
        )}
        <Button variant="default" px={4} flex={1} onClick={() => showSection(viewer, section)}>
          {t("Look square on")}
        </Button>
      </Group>
    </>
  );
}
