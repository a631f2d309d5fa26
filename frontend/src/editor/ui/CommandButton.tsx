import { ActionIcon, type FloatingPosition, Tooltip } from "@mantine/core";

import { type Command, isEnabled, TOOLS } from "../commands";
import type { Editor } from "../Editor";
import { useEditorState } from "./useEditorState";

interface Props {
  editor: Editor;
  command: Command;
  tooltip: FloatingPosition;
}

export function CommandButton({ editor, command, tooltip }: Props) {
  const state = useEditorState(editor);
  const pressed = command.pressed?.(state);
  const enabled = isEnabled(command, state);
  const isTool = Object.values(TOOLS).includes(command);
  return (
    <Tooltip label={`${command.label} (${command.keys[0]})`} position={tooltip} openDelay={300}>
      <ActionIcon
        size="var(--target)"
        variant={pressed ? (isTool ? "filled" : "light") : "subtle"}
        color={pressed ? undefined : "gray"}
        bg={enabled ? undefined : "transparent"}
        aria-label={command.label}
        aria-pressed={pressed}
        disabled={!enabled}
        onClick={(event) => command.run(editor, event.altKey)}
      >
        <command.icon size={22} stroke={1.6} aria-hidden />
      </ActionIcon>
    </Tooltip>
  );
}
