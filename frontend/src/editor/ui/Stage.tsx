import { useEffect, useRef } from "react";

import { t } from "../../language";
import type { Editor } from "../Editor";
import { listenToKeys } from "../keyboard";
import { FORECAST_COLOUR } from "../painting/palette";
import { isPredicted, isShown } from "../state";
import type { Photo } from "../types";
import { Canvas } from "./Canvas";
import classes from "./editor.module.css";
import { FingerOffer } from "./FingerOffer";
import { MarkForm } from "./MarkForm";
import { Neighbours } from "./Neighbours";
import { Swipe } from "./Swipe";
import { useEditorState } from "./useEditorState";

/** The face being mapped and, on request, its neighbours. */
export function Stage({ editor, photo }: { editor: Editor; photo: Photo }) {
  const state = useEditorState(editor);
  const { problem } = state;
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => (element.current ? listenToKeys(editor, element.current) : undefined), [editor]);

  return (
    <div ref={element} className={classes.stage}>
      <Neighbours editor={editor} />
      <div className={classes.pane}>
        <Canvas editor={editor} photo={photo} label={t("Face map")} testId="map-canvas" />
        <div className={classes.notices}>
          {isPredicted(state) && <div className={classes.notice}>{t("Model draft, not signed")}</div>}
          {state.forecast.length > 0 && isShown(state, "forecast") && (
            <div className={classes.notice} style={{ color: FORECAST_COLOUR }} data-forecast>
              {t("Dotted: forecast by the 3D model, not observed")}
            </div>
          )}
          {problem && (
            <div className={classes.notice} role="alert">
              {problem}
            </div>
          )}
        </div>
        <Swipe editor={editor} />
        <FingerOffer editor={editor} />
        <MarkForm editor={editor} />
      </div>
    </div>
  );
}
