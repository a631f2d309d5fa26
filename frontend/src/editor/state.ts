/** What the editor shows and has chosen, and what follows from it. */
import type { History } from "./document/history";
import type { EditorClass, ObjectBox, Point, Region } from "./types";

export type ToolName = "select" | "polygon" | "box";
export type LayerName = "domains" | "occlusions" | "confidence";
export type ClassKind = "domains" | "objectClasses";

export interface LayerSetting {
  visible: boolean;
  opacity: number;
}

/** The part of the state that the page supplies. */
export interface Settings extends Record<ClassKind, EditorClass[]> {
  maskUrl: string | null;
  confidenceUrl: string | null;
  predicted: boolean;
  readOnly: boolean;
}

export interface Selection {
  id: string;
  vertex?: Point;
}

export interface EditorState extends Settings {
  history: History;
  tool: ToolName;
  selection: Selection | null;
  chosen: Partial<Record<ClassKind, number>>;
  /** How many points the unfinished polygon has. */
  pointsPlaced: number;
  subtracting: boolean;
  panning: boolean;
  overlaysHidden: boolean;
  layers: Record<LayerName, LayerSetting>;
  helpOpen: boolean;
  /** Something that went wrong, in words for the user. */
  problem: string | null;
}

export function initialState(settings: Settings, history: History): EditorState {
  return {
    ...settings,
    history,
    tool: "select",
    selection: null,
    chosen: {},
    pointsPlaced: 0,
    subtracting: false,
    panning: false,
    overlaysHidden: false,
    layers: {
      domains: { visible: true, opacity: 0.4 },
      occlusions: { visible: true, opacity: 1 },
      // Off at first: where a young model doubts most of a face, the tint makes one domain look like another.
      confidence: { visible: false, opacity: 0.6 },
    },
    helpOpen: false,
    problem: null,
  };
}

export function isShown(state: EditorState, layer: LayerName): boolean {
  return state.layers[layer].visible && !state.overlaysHidden;
}

/** Like `selectedBox`, nothing while its layer is hidden, so that no key changes what cannot be seen. */
export function selectedRegion(state: EditorState): Region | undefined {
  const { history, selection } = state;
  return isShown(state, "domains") ? history.present.regions.find(({ id }) => id === selection?.id) : undefined;
}

export function selectedBox(state: EditorState): ObjectBox | undefined {
  const { history, selection } = state;
  return isShown(state, "occlusions") ? history.present.objects.find(({ id }) => id === selection?.id) : undefined;
}

/** The list that the keys 1 to 9 pick from. */
export function classKind(state: EditorState): ClassKind {
  return state.tool === "box" || selectedBox(state) ? "objectClasses" : "domains";
}

export function pickable(state: EditorState, kind: ClassKind): EditorClass[] {
  return state[kind].filter((entry) => !entry.retired);
}

/** The class that a new shape gets. */
export function currentClass(state: EditorState, kind: ClassKind): EditorClass | undefined {
  const classes = pickable(state, kind);
  return classes.find((entry) => entry.class_id === state.chosen[kind]) ?? classes[0];
}

export function canDraw(state: EditorState, kind: ClassKind): boolean {
  return !state.readOnly && currentClass(state, kind) !== undefined;
}
