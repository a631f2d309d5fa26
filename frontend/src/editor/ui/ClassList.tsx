import { ColorSwatch, Kbd, Text, Title, UnstyledButton } from "@mantine/core";

import { CLASS_KEYS } from "../commands";
import type { Editor } from "../Editor";
import { regionArea } from "../geometry/regions";
import { classKind, currentClass, pickable, selectedBox, selectedRegion } from "../state";
import type { Region } from "../types";
import classes from "./editor.module.css";
import { useEditorState } from "./useEditorState";

const WORDS = {
  domains: {
    title: "Domains",
    none: "This mine has no domains to draw with. An administrator adds them in the mine's settings.",
  },
  objectClasses: {
    title: "Objects",
    none: "This mine has no object classes to draw with. An administrator adds them in the mine's settings.",
  },
};

/** The domains with their share of the photo or, while working on boxes, the object classes with their counts. */
export function ClassList({ editor }: { editor: Editor }) {
  const state = useEditorState(editor);
  const { regions, objects } = state.history.present;
  const kind = classKind(state);
  const choices = pickable(state, kind);
  const marked = selectedRegion(state) ?? selectedBox(state) ?? (state.readOnly ? null : currentClass(state, kind));

  const shapes = kind === "domains" ? regions : objects;
  const listed = state[kind].filter(
    (entry) => !entry.retired || state.maskUrl !== null || shapes.some((shape) => shape.class_id === entry.class_id),
  );
  // The areas of an imported raster are not in the document, so shares would be wrong.
  const hasShares = kind === "domains" && state.maskUrl === null;
  const shareOf = (some: Region[]) =>
    some.reduce((sum, region) => sum + regionArea(region), 0) / (editor.size.width * editor.size.height);
  const amountOf = (classId: number) => {
    if (kind === "objectClasses") return objects.filter((object) => object.class_id === classId).length;
    return hasShares ? percent(shareOf(regions.filter((region) => region.class_id === classId))) : null;
  };

  return (
    <section aria-label={`${WORDS[kind].title} list`}>
      <Title order={2} size="sm" mb={4}>
        {WORDS[kind].title}
      </Title>
      {choices.length === 0 && (
        <Text size="sm" c="dark.1">
          {WORDS[kind].none}
        </Text>
      )}
      {listed.map((entry) => {
        const key = state.readOnly ? undefined : CLASS_KEYS[choices.indexOf(entry)];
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
            <Text span size="sm" flex={1} truncate title={entry.name} c={entry.retired ? "dark.2" : undefined}>
              {entry.retired ? `${entry.name} (retired)` : entry.name}
            </Text>
            <Text span size="sm" c="dark.1">
              {amountOf(entry.class_id)}
            </Text>
            {key && <Kbd aria-hidden>{key}</Kbd>}
          </UnstyledButton>
        );
      })}
      {hasShares && listed.length > 0 && (
        <Text size="xs" c="dark.1" px={9} mt={4} data-testid="unmapped-share">
          Unmapped: {percent(1 - shareOf(regions))} of the photo
        </Text>
      )}
    </section>
  );
}

/** A thin vein or a small gap never reads as nothing. */
function percent(share: number): string {
  return share > 0 && share < 0.01 ? "<1%" : `${Math.round(share * 100)}%`;
}
