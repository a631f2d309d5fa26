import { useMantineTheme } from "@mantine/core";
import { useEffect, useRef } from "react";

import { FaceCanvas } from "../canvas/FaceCanvas";
import type { Editor } from "../Editor";
import type { Photo } from "../types";
import classes from "./editor.module.css";
import { useEditorState } from "./useEditorState";

interface Props {
  editor: Editor;
  photo: Photo;
  label: string;
  testId: string;
}

/** A photo with its map on it. */
export function Canvas({ editor, photo: { thumbnailUrl, previewUrl, tilesUrl }, label, testId }: Props) {
  const { panning } = useEditorState(editor);
  const theme = useMantineTheme();
  const accent = theme.colors[theme.primaryColor]?.[4] ?? theme.white;
  const element = useRef<HTMLDivElement>(null);
  const canvas = useRef<FaceCanvas>(null);

  useEffect(() => {
    if (!element.current) return;
    const mounted = (canvas.current = new FaceCanvas(element.current, editor, accent));
    return () => mounted.dispose();
  }, [editor, accent]);

  // Also after whatever makes a new canvas.
  useEffect(
    () => canvas.current?.photo.show({ thumbnailUrl, previewUrl, tilesUrl }),
    [editor, accent, thumbnailUrl, previewUrl, tilesUrl],
  );

  return (
    <div
      ref={element}
      className={classes.canvas}
      role="application"
      aria-label={label}
      data-testid={testId}
      data-panning={panning || undefined}
      // Takes the focus from a text field, so that the keys work again after a click on the photo.
      tabIndex={-1}
      onPointerDownCapture={(event) => event.currentTarget.focus({ preventScroll: true })}
    />
  );
}
