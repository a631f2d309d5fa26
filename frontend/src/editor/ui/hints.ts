/** What the status bar says to do next. */
import { t } from "../../language";
import { lengthIn } from "../../ui/units";
import { TOOLS } from "../commands";
import { areaInWords, widthInWords } from "../measures/words";
import { classOf } from "../painting/palette";
import { canUse, type EditorState, selectedBox, selectedMark, selectedOutline, selectedRegion } from "../state";

export function hintFor(state: EditorState): string {
  const { label, help } = TOOLS[state.tool];
  if (state.panning) return t("Drag to move the photo.");
  const stop = state.stops[state.stop ?? -1];
  if (stop && state.tool === "select" && !state.selection) {
    return t("{number} of {count}: {place}", {
      number: (state.stop ?? 0) + 1,
      count: state.stops.length,
      place: stop.label,
    });
  }
  if (state.tool === "select") return selectionHint(state);
  if (state.tool === "strokes" && !state.mapper) return state.mapperNote;
  if (state.measured !== null) {
    return t("{length}, apparent: measured in the plane of the face.", {
      length: lengthIn(state.unit, state.measured),
    });
  }
  if (state.canFinish) return t("To finish, press ✓ or Enter, or double-click.");
  if (state.subtracting) return t("Draw over the area to leave unmapped.");
  return `${label}: ${help}`;
}

function selectionHint(state: EditorState): string {
  const [region, object, mark] = [selectedRegion(state), selectedBox(state), selectedMark(state)];
  const describe = (name = t("Unknown"), advice: string) => (state.readOnly ? name : `${name}: ${advice}`);
  const reshape = t("Drag a point to move it, or an edge to add one.");
  if (region) {
    const advice = state.selection?.vertex
      ? t("Drag this vertex, or press Delete to remove it.")
      : t("Drag its contact to move it, or pick another domain.");
    const { name = t("Unknown") } = classOf(state.domains, region.class_id) ?? {};
    const { scale, unit } = state;
    const sizes = scale ? [areaInWords(scale, unit, [region]), widthInWords(scale, unit, [region])] : [];
    return describe([name, ...sizes].filter(Boolean).join(" · "), advice);
  }
  if (object) {
    const advice = object.outline ? reshape : t("Drag the box or its sides, or pick another class.");
    return describe(classOf(state.objectClasses, object.class_id)?.name, advice);
  }
  if (mark) return describe(TOOLS[mark.kind].label, mark.points.length > 1 ? reshape : t("Drag it to move it."));
  if (selectedOutline(state)) return describe(TOOLS.outline.label, reshape);
  if (state.stops.length > 0 && state.readOnly) {
    return t(
      "{count, plural, one {Press Q for the place to check.} other {Press Q to step through # places to check.}}",
      { count: state.stops.length },
    );
  }
  if (state.readOnly) return t("This map is read-only. Drag to move the photo, and scroll to zoom.");
  if (!canUse(state, "polygon")) return t("Drag to move the photo.");
  if (state.history.present.regions.length > 0) return TOOLS.select.help;
  return state.mapper
    ? t("Choose Strokes (S) and scribble on each rock type, or draw contacts (C) and fill between them (G).")
    : t("Draw the face outline (O), cut it with contacts (C), and tap to fill (G).");
}
