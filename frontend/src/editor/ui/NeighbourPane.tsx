import { type ReactNode, useEffect, useMemo } from "react";

import { t } from "../../language";
import { Editor } from "../Editor";
import { isPredicted, NO_AIDS } from "../state";
import type { NeighbourFace } from "../types";
import { Canvas } from "./Canvas";
import classes from "./editor.module.css";
import { useEditorState } from "./useEditorState";

interface Props {
  editor: Editor;
  face: NeighbourFace;
  title: string;
  children?: ReactNode;
}

/** Another face of the heading, to look at. It follows this one's layers and brightness. */
export function NeighbourPane({ editor, face, title, children }: Props) {
  const { domains, objectClasses, layers, light, overlaysHidden } = useEditorState(editor);
  const viewer = useMemo(() => {
    const { photo, document, maskUrl, drafted, signed } = face;
    return new Editor(photo, document, {
      ...NO_AIDS,
      domains,
      objectClasses,
      maskUrl,
      drafted,
      signed,
      readOnly: true,
    });
  }, [face, domains, objectClasses]);
  useEffect(() => viewer.update({ layers, light, overlaysHidden }), [viewer, layers, light, overlaysHidden]);

  return (
    <section className={classes.pane} aria-label={title}>
      <Canvas editor={viewer} photo={face.photo} label={face.name} testId="neighbour-canvas" />
      <div className={classes.notices}>
        <div className={classes.notice}>{title}</div>
        {isPredicted(face) && <div className={classes.notice}>{t("Model draft, not signed")}</div>}
      </div>
      {children}
    </section>
  );
}
