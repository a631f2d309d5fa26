import { Text, UnstyledButton } from "@mantine/core";

import { t } from "../../language";
import { TOOLS } from "../commands";
import type { Editor } from "../Editor";
import { MARK_COLOURS } from "../painting/palette";
import { captionOf } from "../painting/sceneOf";
import classes from "./editor.module.css";
import { Section } from "./Section";
import { useEditorState } from "./useEditorState";

export function MarkList({ editor }: { editor: Editor }) {
  const { history, selection } = useEditorState(editor);
  const marks = history.present.marks?.filter(({ kind }) => kind !== "contact") ?? [];
  if (marks.length === 0) return null;
  const select = (id: string) => {
    editor.chooseTool("select");
    editor.setLayer("marks", { visible: true });
    editor.update({ selection: { id } });
  };
  return (
    <Section title={t("Structures, samples and notes")}>
      {marks.map((mark) => {
        const { icon: Icon, label } = TOOLS[mark.kind];
        return (
          <UnstyledButton
            key={mark.id}
            className={classes.classRow}
            aria-pressed={mark.id === selection?.id}
            onClick={() => select(mark.id)}
          >
            <Icon size={18} color={MARK_COLOURS[mark.kind]} aria-hidden />
            <Text span size="sm" flex="none">
              {label}
            </Text>
            <Text span size="sm" c="dark.1" truncate>
              {captionOf(mark)}
            </Text>
          </UnstyledButton>
        );
      })}
    </Section>
  );
}
