import { Button } from "@mantine/core";

import { t } from "../../language";
import type { Editor } from "../Editor";
import classes from "./editor.module.css";
import { NeighbourPane } from "./NeighbourPane";
import { useEditorState } from "./useEditorState";

/** The face before this one and, for a reviewer, the face after it. */
export function Neighbours({ editor }: { editor: Editor }) {
  const { previous, next, neighboursShown, readOnly, review } = useEditorState(editor);
  if (!neighboursShown || (!previous && !next)) return null;
  return (
    <div className={classes.neighbours} data-small={review ? true : undefined}>
      {previous && (
        <NeighbourPane editor={editor} face={previous} title={t("The face before: {name}", { name: previous.name })}>
          {!readOnly && !review && previous.document.regions.length > 0 && (
            <Button className={classes.paneButton} variant="default" onClick={() => editor.startFromPrevious()}>
              {t("Start from this map")}
            </Button>
          )}
        </NeighbourPane>
      )}
      {next && <NeighbourPane editor={editor} face={next} title={t("The face after: {name}", { name: next.name })} />}
    </div>
  );
}
