import { type ReactNode, useEffect, useLayoutEffect, useState } from "react";

import { Editor } from "./Editor";
import type { Settings } from "./state";
import type { MapDocument, Photo } from "./types";
import { type Caller, CallControl } from "./ui/CallControl";
import { ClassList } from "./ui/ClassList";
import classes from "./ui/editor.module.css";
import { HelpSheet } from "./ui/HelpSheet";
import { LayerControls } from "./ui/LayerControls";
import { LightControls } from "./ui/LightControls";
import { MarkList } from "./ui/MarkList";
import { Stage } from "./ui/Stage";
import { StatusBar } from "./ui/StatusBar";
import { Toolbar } from "./ui/Toolbar";
import { useFingerMemory } from "./ui/useFingerMemory";

export interface MapEditorProps extends Settings {
  photo: Photo;
  /** Read once, like the photo's size. Give the editor a new key to load another document. */
  initial: MapDocument;
  /** Called after each edit, undo and redo. The document must not be altered. */
  onChange: (document: MapDocument) => void;
  /** Tells whether a polygon or a line is half drawn: work that is in no document yet. */
  onOpenPolygon: (isOpen: boolean) => void;
  onPhotoShown: () => void;
  /** Who an ore or waste call is put down to. Null where the map can have no call. */
  caller: Caller | null;
  /** Shown at the top of the side panel. */
  panel?: ReactNode;
}

/** Shows and edits the map of one face, filling its parent's height. Loading and saving are the page's business. */
export function MapEditor(props: MapEditorProps) {
  const { photo, initial, onChange, onOpenPolygon, onPhotoShown, caller, panel, ...settings } = props;
  const [editor] = useState(() => new Editor({ width: photo.width, height: photo.height }, initial, settings));
  useLayoutEffect(() => editor.configure(settings));
  useFingerMemory(editor);
  useEffect(() => editor.documentChanged.listen(onChange), [editor, onChange]);
  useEffect(() => editor.photoShown.listen(onPhotoShown), [editor, onPhotoShown]);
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
        {settings.review && <LayerControls editor={editor} />}
        <ClassList editor={editor} />
        {caller && <CallControl editor={editor} caller={caller} />}
        <MarkList editor={editor} />
        <LightControls editor={editor} />
        {!settings.review && <LayerControls editor={editor} />}
      </div>
      <HelpSheet editor={editor} />
    </div>
  );
}
