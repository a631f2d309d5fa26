import { t } from "../../language";
import type { Editor } from "../Editor";
import classes from "./editor.module.css";
import { useEditorState } from "./useEditorState";

/** A line to drag across the face, with the clean photo on its left and the map on its right. */
export function Swipe({ editor }: { editor: Editor }) {
  const { swipe } = useEditorState(editor);
  if (swipe === null) return null;
  return (
    <>
      <div className={classes.swipeLine} style={{ left: `${swipe}%` }} />
      <input
        className={classes.swipe}
        type="range"
        aria-label={t("Swipe")}
        step="any"
        value={swipe}
        onChange={({ target }) => editor.update({ swipe: target.valueAsNumber })}
        // Or the keys would go on going to it.
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
      />
    </>
  );
}
