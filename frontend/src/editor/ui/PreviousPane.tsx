import { Button } from "@mantine/core";
import { useEffect, useMemo } from "react";

import { t } from "../../language";
import { Editor } from "../Editor";
import { isPredicted } from "../state";
import type { PreviousFace } from "../types";
import { Canvas } from "./Canvas";
import classes from "./editor.module.css";
import { useEditorState } from "./useEditorState";

/** The heading's previous face, to look at. It follows this one's layers and brightness. */
export function PreviousPane({ editor, previous }: { editor: Editor; previous: PreviousFace }) {
  const { readOnly, domains, objectClasses, layers, light, overlaysHidden } = useEditorState(editor);
  const viewer = useMemo(() => {
    const { photo, document, maskUrl, drafted, signed } = previous;
    const nothing = { confidenceUrl: null, mapper: null, mapperNote: "", previous: null };
    return new Editor(photo, document, {
      domains,
      objectClasses,
      maskUrl,
      drafted,
      signed,
      readOnly: true,
      ...nothing,
    });
  }, [previous, domains, objectClasses]);
  useEffect(() => viewer.update({ layers, light, overlaysHidden }), [viewer, layers, light, overlaysHidden]);

  return (
    <section className={classes.pane} aria-label={t("The face before")}>
      <Canvas editor={viewer} photo={previous.photo} label={previous.name} testId="previous-canvas" />
      <div className={classes.notices}>
        <div className={classes.notice}>{t("The face before: {name}", { name: previous.name })}</div>
        {isPredicted(previous) && <div className={classes.notice}>{t("Model draft, not signed")}</div>}
      </div>
      {!readOnly && previous.document.regions.length > 0 && (
        <Button className={classes.paneButton} variant="default" onClick={() => editor.startFromPrevious()}>
          {t("Start from this map")}
        </Button>
      )}
    </section>
  );
}
