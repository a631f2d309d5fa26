import { Divider } from "@mantine/core";
import { Fragment } from "react";

import { type Command, COMMANDS } from "../commands";
import type { Editor } from "../Editor";
import { CommandButton } from "./CommandButton";
import classes from "./editor.module.css";

const GROUPS: Command[][] = [
  [COMMANDS.select, COMMANDS.polygon, COMMANDS.box, COMMANDS.pan],
  [COMMANDS.subtract, COMMANDS.fillRest, COMMANDS.delete],
  [COMMANDS.undo, COMMANDS.redo],
  [COMMANDS.hide, COMMANDS.help],
];

export function Toolbar({ editor }: { editor: Editor }) {
  return (
    <div className={classes.tools} role="group" aria-label="Drawing tools">
      {GROUPS.map((group, index) => (
        <Fragment key={index}>
          {index > 0 && <Divider my={4} color="dark.5" />}
          {group.map((command) => (
            <CommandButton key={command.label} editor={editor} command={command} tooltip="right" />
          ))}
        </Fragment>
      ))}
    </div>
  );
}
