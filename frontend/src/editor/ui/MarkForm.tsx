import { Group, NumberInput, Paper, Text, Textarea, TextInput } from "@mantine/core";

import { t } from "../../language";
import { lengthIn } from "../../ui/units";
import { LONGEST_TEXT } from "../../ui/limits";
import { ACTIONS, TOOLS } from "../commands";
import { apparentDip, changeMark } from "../document/markEdits";
import type { Editor } from "../Editor";
import { lengthOf, toMetres } from "../measures/metres";
import { selectedMark } from "../state";
import type { Mark } from "../types";
import { CommandButton } from "./CommandButton";
import classes from "./editor.module.css";
import { useEditorState } from "./useEditorState";

const LONGEST_NAME = 100;
const ANGLES = [
  { name: "dip", label: t("Dip"), max: 90 },
  { name: "dip_direction", label: t("Dip direction"), max: 360 },
] as const;

/** The details of the selected structure, sample or note, over a corner of the photo. */
export function MarkForm({ editor }: { editor: Editor }) {
  const state = useEditorState(editor);
  const mark = selectedMark(state);
  if (!mark || mark.kind === "contact") return null;
  const onKeyDown = ({ key, target }: React.KeyboardEvent) => {
    if (key === "Escape" || (key === "Enter" && target instanceof HTMLInputElement)) editor.cancel();
  };
  return (
    <Paper
      key={mark.id}
      component="section"
      className={classes.markForm}
      aria-label={TOOLS[mark.kind].label}
      onKeyDown={onKeyDown}
    >
      <Group gap={0} wrap="nowrap">
        <Text size="sm" fw={600} flex={1}>
          {TOOLS[mark.kind].label}
        </Text>
        {!state.readOnly && <CommandButton editor={editor} command={ACTIONS.delete} tooltip="bottom" />}
        <CommandButton editor={editor} command={DONE} tooltip="bottom" />
      </Group>
      <Fields editor={editor} mark={mark} />
      {state.scale && mark.points.length > 1 && (
        <Text size="xs" c="dark.1" mt={4}>
          {t("Length on the face: {length}", { length: lengthIn(state.unit, lengthOf(state.scale, mark.points)) })}
        </Text>
      )}
    </Paper>
  );
}

const DONE = { ...ACTIONS.cancel, label: t("Done"), icon: ACTIONS.finish.icon };

function Fields({ editor, mark }: { editor: Editor; mark: Mark }) {
  const { readOnly, tool, history, scale } = useEditorState(editor);
  const set = (name: keyof Mark, value: string | number | undefined) =>
    editor.edit((document) => changeMark(document, mark.id, { [name]: value }), `${mark.id} ${name}`);
  const text = {
    value: mark.text ?? "",
    readOnly,
    maxLength: LONGEST_NAME,
    // Pasted text can hold what no database stores: a null, or half of a surrogate pair.
    onChange: ({ target }: { target: { value: string } }) =>
      set("text", target.value.replace(/[\0\p{Cs}]/gu, "") || undefined),
  };
  // Just placed, so that the next thing is to type.
  const autoFocus = tool !== "select";

  if (mark.kind === "note") {
    return <Textarea aria-label={t("Note")} rows={3} {...text} maxLength={LONGEST_TEXT} autoFocus={autoFocus} />;
  }
  if (mark.kind === "sample" || mark.kind === "channel") {
    const isTwin = (other: Mark) =>
      other !== mark &&
      (other.kind === "sample" || other.kind === "channel") &&
      other.text?.trim() === mark.text?.trim();
    const error = mark.text && history.present.marks?.some(isTwin) && t("Another sample on this face has this id.");
    return <TextInput label={t("Sample id")} error={error} {...text} autoFocus={autoFocus && !mark.text} />;
  }
  const degrees = Math.round(apparentDip(mark.points.map((point) => (scale ? toMetres(scale, point) : point))));
  return (
    <>
      <Group grow gap="xs" align="end">
        {ANGLES.map(({ name, label, max }, index) => (
          <NumberInput
            key={name}
            {...{ label, max, readOnly }}
            min={0}
            suffix="°"
            clampBehavior="strict"
            allowNegative={false}
            allowedDecimalSeparators={[".", ","]}
            decimalScale={1}
            hideControls
            autoFocus={autoFocus && index === 0}
            value={mark[name] ?? ""}
            onValueChange={({ floatValue }) => floatValue !== mark[name] && set(name, floatValue)}
          />
        ))}
      </Group>
      <Text size="xs" c="dark.1" my={4}>
        {scale
          ? t("Apparent dip on the face: {degrees}°", { degrees })
          : t("Apparent dip in the photo: {degrees}°", { degrees })}
      </Text>
      <TextInput label={t("Name or remark")} {...text} />
    </>
  );
}
