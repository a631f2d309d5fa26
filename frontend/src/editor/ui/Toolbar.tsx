import { t } from "../../language";
import { ACTIONS, type Command, TOOLS } from "../commands";
import type { Editor } from "../Editor";
import { CommandButton } from "./CommandButton";
import classes from "./editor.module.css";
import { useEditorState } from "./useEditorState";

const FOR_DRAWING: Command[][] = [
  [TOOLS.select, ACTIONS.pan, ACTIONS.undo, ACTIONS.redo],
  [TOOLS.strokes, TOOLS.outline, TOOLS.contact, TOOLS.fill, TOOLS.vein, TOOLS.polygon, TOOLS.brush, TOOLS.eraser],
  [ACTIONS.fillRest, TOOLS.merge, ACTIONS.subtract, ACTIONS.delete],
  [TOOLS.box, TOOLS.object],
  [TOOLS.fault, TOOLS.joint, TOOLS.channel, TOOLS.sample, TOOLS.note, ACTIONS.snap],
  [ACTIONS.finger, ACTIONS.hide, ACTIONS.swipe, ACTIONS.previous],
];
const FOR_LOOKING: Command[][] = [
  [TOOLS.select, ACTIONS.pan],
  [ACTIONS.hide, ACTIONS.swipe, ACTIONS.previous],
];

export function Toolbar({ editor }: { editor: Editor }) {
  const { readOnly, review, stops, scale } = useEditorState(editor);
  const forReview = [...(review || stops.length > 0 ? [ACTIONS.nextStop] : []), ...(review ? [TOOLS.comment] : [])];
  const aids = [...(scale ? [TOOLS.measure] : []), ...forReview];
  const groups = [...(readOnly ? FOR_LOOKING : FOR_DRAWING), ...(aids.length > 0 ? [aids] : [])];
  return (
    <div className={classes.tools} role="group" aria-label={t("Drawing tools")} data-narrow={readOnly || undefined}>
      {groups.map((group, index) => (
        <div key={index} className={classes.toolGroup}>
          {group.map((command) => (
            <CommandButton key={command.label} editor={editor} command={command} tooltip="right" />
          ))}
        </div>
      ))}
    </div>
  );
}
