import { METRE, type Unit } from "../ui/units";
/** What the editor shows and has chosen, and what follows from it. */
import type { History } from "./document/history";
import type { StrokeMapper } from "./strokes/StrokeMapper";
import type {
  EditorClass,
  ForecastContact,
  Homography,
  Mark,
  ObjectBox,
  Pin,
  Point,
  ReviewAids,
  Stop,
  NeighbourFace,
  Region,
  Size,
} from "./types";

export type LayerName = "domains" | "occlusions" | "marks" | "confidence" | "changes" | "forecast";
export type ClassKind = "domains" | "objectClasses";
export type WidthName = "vein" | "brush";

interface ToolTraits {
  layer?: LayerName;
  classes?: ClassKind;
  width?: WidthName;
}

const PAINTS = { layer: "domains", classes: "domains" } as const;
const FINDS_OBJECTS = { layer: "occlusions", classes: "objectClasses" } as const;
const MARKS = { layer: "marks" } as const;
const TRAITS = {
  select: {},
  strokes: PAINTS,
  outline: MARKS,
  contact: MARKS,
  fill: PAINTS,
  vein: { ...PAINTS, width: "vein" },
  polygon: PAINTS,
  brush: { ...PAINTS, width: "brush" },
  eraser: { layer: "domains", width: "brush" },
  merge: { layer: "domains" },
  box: FINDS_OBJECTS,
  object: FINDS_OBJECTS,
  fault: MARKS,
  joint: MARKS,
  channel: MARKS,
  sample: MARKS,
  note: MARKS,
  comment: MARKS,
  measure: {},
} satisfies Record<string, ToolTraits>;

export type ToolName = keyof typeof TRAITS;

export function traitsOf(tool: ToolName): ToolTraits {
  return TRAITS[tool];
}

/** Stands for the face's outline in a selection. No shape's id has a space. */
export const OUTLINE_ID = "face outline";

export interface LayerSetting {
  visible: boolean;
  opacity: number;
}

/** The part of the state that the page supplies. */
export interface Settings extends Record<ClassKind, EditorClass[]> {
  maskUrl: string | null;
  confidenceUrl: string | null;
  /** It began as a model's draft. */
  drafted: boolean;
  signed: boolean;
  readOnly: boolean;
  mapper: StrokeMapper | null;
  /** Why there is no mapper. */
  mapperNote: string;
  previous: NeighbourFace | null;
  next: NeighbourFace | null;
  pins: Pin[];
  stops: Stop[];
  review: ReviewAids | null;
  /** Null until the face is placed. */
  scale: Homography | null;
  /** What measures are shown in. */
  unit: Unit;
  forecast: ForecastContact[];
}

/** The settings of an editor that has only its own map. */
export const NO_AIDS = {
  confidenceUrl: null,
  mapper: null,
  mapperNote: "",
  previous: null,
  next: null,
  pins: [],
  stops: [],
  review: null,
  scale: null,
  unit: METRE,
  forecast: [],
} satisfies Partial<Settings>;

export interface Selection {
  id: string;
  vertex?: Point;
}

export interface EditorState extends Settings {
  history: History;
  tool: ToolName;
  selection: Selection | null;
  chosen: Partial<Record<ClassKind, number>>;
  /** How many points the unfinished path has. */
  pointsPlaced: number;
  canFinish: boolean;
  /** In photo pixels. */
  widths: Record<WidthName, number>;
  subtracting: boolean;
  snapping: boolean;
  panning: boolean;
  fingerDraws: boolean;
  /** A finger was dragged with a drawing tool in hand, and no pen has been near. */
  fingerTried: boolean;
  overlaysHidden: boolean;
  layers: Record<LayerName, LayerSetting>;
  /** Factors, for the screen only. */
  light: { brightness: number; contrast: number };
  neighboursShown: boolean;
  /** How far across the view the map begins, in per cent. */
  swipe: number | null;
  /** The index of the stop that is on show. */
  stop: number | null;
  /** The length of the measuring line, in metres. */
  measured: number | null;
  helpOpen: boolean;
  /** Something that went wrong, in words for the user. */
  problem: string | null;
}

export function initialState(settings: Settings, history: History, size: Size): EditorState {
  const side = Math.max(size.width, size.height);
  return {
    ...settings,
    history,
    tool: "select",
    selection: null,
    chosen: {},
    pointsPlaced: 0,
    canFinish: false,
    widths: { vein: Math.ceil(side / 50), brush: Math.ceil(side / 25) },
    subtracting: false,
    snapping: true,
    panning: false,
    fingerDraws: false,
    fingerTried: false,
    overlaysHidden: false,
    layers: {
      domains: { visible: true, opacity: 0.4 },
      occlusions: { visible: true, opacity: 1 },
      marks: { visible: true, opacity: 1 },
      // Off at first: where a young model doubts most of a face, the tint makes one domain look like another.
      confidence: { visible: false, opacity: 0.6 },
      changes: { visible: true, opacity: 0.8 },
      forecast: { visible: true, opacity: 1 },
    },
    light: { brightness: 1, contrast: 1 },
    neighboursShown: settings.review !== null,
    swipe: null,
    stop: null,
    measured: null,
    helpOpen: false,
    problem: null,
  };
}

export function isPredicted({ drafted, signed }: Pick<Settings, "drafted" | "signed">): boolean {
  return drafted && !signed;
}

export function isShown(state: EditorState, layer: LayerName): boolean {
  return state.layers[layer].visible && !state.overlaysHidden;
}

/** Nothing while its layer is hidden, so that no key changes what cannot be seen. */
function selected<Shape extends { id: string }>(state: EditorState, layer: LayerName, shapes: Shape[] = []) {
  const { selection } = state;
  return selection && isShown(state, layer) ? shapes.find(({ id }) => id === selection.id) : undefined;
}

export function selectedRegion(state: EditorState): Region | undefined {
  return selected(state, "domains", state.history.present.regions);
}

export function selectedBox(state: EditorState): ObjectBox | undefined {
  return selected(state, "occlusions", state.history.present.objects);
}

export function selectedMark(state: EditorState): Mark | undefined {
  return selected(state, "marks", state.history.present.marks);
}

export function selectedOutline(state: EditorState): Point[] | undefined {
  return selected(state, "marks", [{ id: OUTLINE_ID }]) && state.history.present.outline;
}

export function hasSelection(state: EditorState): boolean {
  return [selectedRegion, selectedBox, selectedMark, selectedOutline].some((find) => find(state));
}

/** The list that the keys 1 to 9 pick from. */
export function classKind(state: EditorState): ClassKind {
  return selectedBox(state) ? "objectClasses" : (traitsOf(state.tool).classes ?? "domains");
}

export function pickable(state: EditorState, kind: ClassKind): EditorClass[] {
  return state[kind].filter((entry) => !entry.retired);
}

/** The class that a new shape gets. */
export function currentClass(state: EditorState, kind: ClassKind): EditorClass | undefined {
  const classes = pickable(state, kind);
  return classes.find((entry) => entry.class_id === state.chosen[kind]) ?? classes[0];
}

export function canUse(state: EditorState, tool: ToolName): boolean {
  const { classes } = traitsOf(tool);
  if (tool === "comment") return state.review !== null;
  if (tool === "measure") return state.scale !== null;
  return tool === "select" || (!state.readOnly && (!classes || currentClass(state, classes) !== undefined));
}
