import { type ReactNode, useEffect, useLayoutEffect, useMemo, useState } from "react";

import { Editor } from "./Editor";
import type { Settings } from "./state";
import type { MapDocument, Photo } from "./types";
import { ClassList } from "./ui/ClassList";
import classes from "./ui/editor.module.css";
import { HelpSheet } from "./ui/HelpSheet";
import { LayerControls } from "./ui/LayerControls";
import { Stage } from "./ui/Stage";
import { StatusBar } from "./ui/StatusBar";
import { Toolbar } from "./ui/Toolbar";

export interface MapEditorProps extends Settings {
  photo: Photo;
  /** Read once, like the photo's size. Give the editor a new key to load another document. */
  initial: MapDocument;
  /** Called after each edit, undo and redo. The document must not be altered. */
  onChange: (document: MapDocument) => void;
  /** Tells whether a polygon is half drawn: work that is in no document yet. */
  onOpenPolygon: (isOpen: boolean) => void;
  /** Shown at the top of the side panel. */
  panel?: ReactNode;
}

/** Shows and edits the map of one face, filling its parent's height. Loading and saving are the page's business. */
export function MapEditor(props: MapEditorProps) {
  const { photo, initial, onChange, onOpenPolygon, panel } = props;
  const { domains, objectClasses, maskUrl, confidenceUrl, predicted, readOnly } = props;
  const settings = useMemo(
    () => ({ domains, objectClasses, maskUrl, confidenceUrl, predicted, readOnly }),
    [domains, objectClasses, maskUrl, confidenceUrl, predicted, readOnly],
  );
  const [editor] = useState(() => new Editor({ width: photo.width, height: photo.height }, initial, settings));
  useLayoutEffect(() => editor.configure(settings), [editor, settings]);
  useEffect(() => editor.documentChanged.listen(onChange), [editor, onChange]);
  useEffect(
    () => editor.stateChanged.listen(() => onOpenPolygon(editor.state.pointsPlaced > 0)),
    [editor, onOpenPolygon],
  );

  return (
    <div className={classes.editor}>
      <Toolbar editor={editor} />
      <Stage editor={editor} photo={photo} />
      <StatusBar editor={editor} />
      <div className={classes.side}>
        {panel && <div>{panel}</div>}
        <ClassList editor={editor} />
        <LayerControls editor={editor} />
      </div>
      <HelpSheet editor={editor} />
    </div>
  );
}
