import { Text } from "@mantine/core";

import { t } from "../../language";
import { lengthIn } from "../../ui/units";
import { ACTIONS, type Command } from "../commands";
import type { Editor } from "../Editor";
import { lengthOf } from "../measures/metres";
import { traitsOf } from "../state";
import { CommandButton } from "./CommandButton";
import classes from "./editor.module.css";
import { FingerSlider } from "./FingerSlider";
import { hintFor } from "./hints";
import { useEditorState } from "./useEditorState";

const WHILE_DRAWING: Command[] = [ACTIONS.finish, ACTIONS.dropPoint, ACTIONS.cancel];
const ALWAYS: Command[] = [ACTIONS.zoomOut, ACTIONS.zoomIn, ACTIONS.fit, ACTIONS.help];

export function StatusBar({ editor }: { editor: Editor }) {
  const state = useEditorState(editor);
  const widthName = traitsOf(state.tool).width;
  return (
    <div className={classes.status}>
      <Text size="sm" c="dark.1" lh={1.3} flex={1} lineClamp={2} aria-live="polite" data-testid="map-hint">
        {hintFor(state)}
      </Text>
      {widthName && (
        <>
          <Text size="sm" ml="xs">
            {t("Width")}
          </Text>
          <FingerSlider
            w={130}
            mx="xs"
            thumbLabel={t("Width")}
            label={widthLabel(editor, state.widths[widthName])}
            max={Math.log2(editor.widest)}
            step={0.1}
            value={Math.log2(state.widths[widthName])}
            onChange={(doublings) => editor.changeWidth(() => 2 ** doublings)}
          />
        </>
      )}
      {(state.pointsPlaced > 0 ? WHILE_DRAWING : ALWAYS).map((command) => (
        <CommandButton key={command.label} editor={editor} command={command} tooltip="top" />
      ))}
    </div>
  );
}

/** The length is that at the middle of the photo. */
function widthLabel({ state: { scale, unit }, size }: Editor, pixels: number): string {
  if (!scale) return t("{width} px", { width: Math.round(pixels) });
  const [x, y] = [size.width / 2, size.height / 2];
  return `≈ ${lengthIn(
    unit,
    lengthOf(scale, [
      [x - pixels / 2, y],
      [x + pixels / 2, y],
    ]),
  )}`;
}
