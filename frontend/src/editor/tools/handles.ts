import { cornersOf } from "../geometry/plane";
import { type EditorState, selectedBox, selectedMark, selectedOutline, selectedRegion } from "../state";
import type { Point } from "../types";

/** Beyond this, handles would bury the contact. The one under the pointer is always shown. */
const MAX_HANDLES = 100;

export function handlesOf(state: EditorState): Point[] {
  const handles = [...selectedRings(state).flat(), ...(selectedMark(state)?.points ?? [])];
  return state.readOnly || handles.length > MAX_HANDLES ? [] : handles;
}

export function selectedRings(state: EditorState): Point[][] {
  const [region, object, outline] = [selectedRegion(state), selectedBox(state), selectedOutline(state)];
  if (object) return [object.outline ?? cornersOf(object.box)];
  return region?.rings ?? (outline ? [outline] : []);
}
