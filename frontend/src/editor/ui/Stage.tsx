import { useMantineTheme } from "@mantine/core";
import { useEffect, useRef } from "react";

import { FaceCanvas } from "../canvas/FaceCanvas";
import type { Editor } from "../Editor";
import { listenToKeys } from "../keyboard";
import type { Photo } from "../types";
import classes from "./editor.module.css";
import { useEditorState } from "./useEditorState";

/** The photo with the map on it. */
export function Stage({ editor, photo: { previewUrl, fullUrl } }: { editor: Editor; photo: Photo }) {
  const { predicted, panning, problem } = useEditorState(editor);
  const theme = useMantineTheme();
  const accent = theme.colors[theme.primaryColor]?.[4] ?? theme.white;
  const element = useRef<HTMLDivElement>(null);
  const canvas = useRef<FaceCanvas>(null);

  useEffect(() => {
    if (!element.current) return;
    const mounted = (canvas.current = new FaceCanvas(element.current, editor, accent));
    const stopKeys = listenToKeys(editor, element.current);
    return () => {
      stopKeys();
      mounted.dispose();
    };
  }, [editor, accent]);

  // Also after whatever makes a new canvas.
  useEffect(() => canvas.current?.photo.show({ previewUrl, fullUrl }), [editor, accent, previewUrl, fullUrl]);

  return (
    <div className={classes.stage}>
      <div
        ref={element}
        className={classes.canvas}
        role="application"
        aria-label="Face map"
        data-testid="map-canvas"
        data-panning={panning || undefined}
        // Takes the focus from a text field, so that the keys work again after a click on the photo.
        tabIndex={-1}
        onPointerDown={(event) => event.currentTarget.focus({ preventScroll: true })}
      />
      <div className={classes.notices}>
        {predicted && <div className={classes.notice}>Model draft, not signed</div>}
        {problem && (
          <div className={classes.notice} role="alert">
            {problem}
          </div>
        )}
      </div>
    </div>
  );
}
