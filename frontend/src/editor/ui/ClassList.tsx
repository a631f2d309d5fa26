import { Button, ColorSwatch, Kbd, Text, UnstyledButton } from "@mantine/core";

import { t } from "../../language";
import { CLASS_KEYS } from "../commands";
import { clearDomains } from "../document/regionEdits";
import type { Editor } from "../Editor";
import { frameOf, signedArea } from "../geometry/plane";
import { regionArea } from "../geometry/regions";
import { regionsOnFace } from "../measures/onFace";
import { areaInWords, widthInWords } from "../measures/words";
import { classKind, currentClass, pickable, selectedBox, selectedRegion } from "../state";
import type { Region } from "../types";
import classes from "./editor.module.css";
import { Section } from "./Section";
import { useEditorState } from "./useEditorState";

const WORDS = {
  domains: {
    title: t("Domains"),
    label: t("Domains list"),
    none: t("This mine has no domains to draw with. An administrator adds them under Administration."),
  },
  objectClasses: {
    title: t("Objects"),
    label: t("Objects list"),
    none: t("This mine has no object classes to draw with. An administrator adds them under Administration."),
  },
};

/** The domains with their share of the face or, while working on boxes, the object classes with their counts. */
export function ClassList({ editor }: { editor: Editor }) {
  const state = useEditorState(editor);
  const { objects, outline } = state.history.present;
  const regions = regionsOnFace(state.history.present, editor.size);
  const kind = classKind(state);
  const choices = pickable(state, kind);
  const marked = selectedRegion(state) ?? selectedBox(state) ?? (state.readOnly ? null : currentClass(state, kind));

  const shapes = kind === "domains" ? regions : objects;
  const mayBeOnMap = (classId: number) => state.maskUrl !== null || shapes.some((shape) => shape.class_id === classId);
  // On a map that cannot be changed the list is a legend.
  const listed = state[kind].filter(({ class_id, retired }) => mayBeOnMap(class_id) || !(retired || state.readOnly));
  // The areas of an imported raster are not in the document, so shares would be wrong.
  const hasShares = kind === "domains" && state.maskUrl === null;
  const faceArea = Math.abs(signedArea(outline ?? frameOf(editor.size)));
  const shareOf = (some: Region[]) => some.reduce((sum, region) => sum + regionArea(region), 0) / faceArea;
  const unmapped = { share: percent(1 - shareOf(regions)) };
  const scale = hasShares ? state.scale : null;
  const regionsOf = (classId: number) => regions.filter((region) => region.class_id === classId);
  const amountOf = (classId: number) => {
    if (kind === "objectClasses") return objects.filter((object) => object.class_id === classId).length;
    return hasShares ? percent(shareOf(regionsOf(classId))) : null;
  };

  return (
    <Section title={WORDS[kind].title} label={WORDS[kind].label}>
      {choices.length === 0 && (
        <Text size="sm" c="dark.1">
          {WORDS[kind].none}
        </Text>
      )}
      {listed.map((entry) => {
        const key = state.readOnly ? undefined : CLASS_KEYS[choices.indexOf(entry)];
        const own = regionsOf(entry.class_id);
        return (
          <UnstyledButton
            key={entry.class_id}
            className={classes.classRow}
            aria-pressed={entry.class_id === marked?.class_id}
            aria-keyshortcuts={key}
            disabled={state.readOnly || entry.retired}
            onClick={() => editor.pickClass(entry.class_id)}
          >
            <ColorSwatch component="span" color={entry.colour} size={18} radius="sm" />
            <span className={classes.className}>
              <Text span size="sm" lh={1.3} truncate title={entry.name} c={entry.retired ? "dark.2" : undefined}>
                {entry.retired ? t("{name} (retired)", { name: entry.name }) : entry.name}
              </Text>
              {scale && own.length > 0 && (
                <Text span size="xs" lh={1.3} c="dark.1">
                  {areaInWords(scale, state.unit, own)}
                  <span className={classes.veinWidth}>{widthInWords(scale, state.unit, own)}</span>
                </Text>
              )}
            </span>
            <Text span size="sm" c="dark.1">
              {amountOf(entry.class_id)}
            </Text>
            {key && <Kbd aria-hidden>{key}</Kbd>}
          </UnstyledButton>
        );
      })}
      {hasShares && state.domains.length > 0 && (
        <Text size="xs" c="dark.1" px={9} mt={4} data-testid="unmapped-share">
          {outline ? t("Unmapped: {share} of the face", unmapped) : t("Unmapped: {share} of the photo", unmapped)}
        </Text>
      )}
      {kind === "domains" && regions.length > 0 && !state.readOnly && (
        <Button variant="subtle" color="gray" fullWidth fw={500} onClick={() => editor.edit(clearDomains)}>
          {t("Clear the domains")}
        </Button>
      )}
    </Section>
  );
}

/** A thin vein or a small gap never reads as nothing, though what rounding leaves along the outline does. */
function percent(share: number): string {
  return share > 1e-4 && share < 0.01 ? "<1%" : `${Math.round(Math.abs(share) * 100)}%`;
}
