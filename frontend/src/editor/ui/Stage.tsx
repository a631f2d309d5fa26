import { useEffect, useRef } from "react";

import { t } from "../../language";
import type { Editor } from "../Editor";
import { listenToKeys } from "../keyboard";
import { isPredicted } from "../state";
import type { Photo } from "../types";
import { Canvas } from "./Canvas";
import classes from "./editor.module.css";
import { MarkForm } from "./MarkForm";
import { PreviousPane } from "./PreviousPane";
import { useEditorState } from "./useEditorState";

/** The face being mapped and, on request, the one before it. */
export function Stage({ editor, photo }: { editor: Editor; photo: Photo }) {
  const state = useEditorState(editor);
  const { problem, previous, previousShown } = state;
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => (element.current ? listenToKeys(editor, element.current) : undefined), [editor]);

  return (
    <div ref={element} className={classes.stage}>
      {previous && previousShown && <PreviousPane editor={editor} previous={previous} />}
      <div className={classes.pane}>
        <Canvas editor={editor} photo={photo} label={t("Face map")} testId="map-canvas" />
        <div className={classes.notices}>
          {isPredicted(state) && <div className={classes.notice}>{t("Model draft, not signed")}</div>}
          {problem && (
            <div className={classes.notice} role="alert">
              {problem}
            </div>
          )}
        </div>
        <MarkForm editor={editor} />
      </div>
    </div>
  );
}
