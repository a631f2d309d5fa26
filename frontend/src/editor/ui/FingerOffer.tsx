import { Button } from "@mantine/core";

import { t } from "../../language";
import { ACTIONS } from "../commands";
import type { Editor } from "../Editor";
import classes from "./editor.module.css";
import { useEditorState } from "./useEditorState";

/** A finger gets no tooltips, so whoever tries to draw with one is shown the switch. */
export function FingerOffer({ editor }: { editor: Editor }) {
  const { fingerDraws, fingerTried, tool } = useEditorState(editor);
  if (fingerDraws || !fingerTried || tool === "select") return null;
  return (
    <div className={classes.offer} role="status">
      {t("A finger moves the photo. No pen?")}
      <Button leftSection={<ACTIONS.finger.icon size={20} />} onClick={() => editor.update({ fingerDraws: true })}>
        {ACTIONS.finger.label}
      </Button>
    </div>
  );
}
