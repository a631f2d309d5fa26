import { changeBox, deleteBox } from "./document/boxEdits";
import { startFrom } from "./document/faceEdits";
import { amend, type History, record, redo, startHistory, undo } from "./document/history";
import { deleteMark } from "./document/markEdits";
import { deleteRegion, fillRest, reassignRegion } from "./document/regionEdits";
import { removeVertex } from "./document/vertexEdits";
import { clamp } from "./geometry/plane";
import { Signal } from "./Signal";
import {
  canUse,
  classKind,
  currentClass,
  type EditorState,
  initialState,
  type LayerName,
  type LayerSetting,
  selectedBox,
  selectedMark,
  selectedOutline,
  selectedRegion,
  type Settings,
  type ToolName,
  traitsOf,
} from "./state";
import type { Sketch, Tool, ToolHost } from "./tools/tool";
import { toolsFor } from "./tools/toolbox";
import type { Box, MapDocument, Size } from "./types";

export type Zoom = "in" | "out" | "fit" | Box;

/** Holds the document, its history and the tools. It knows neither React nor OpenLayers: both listen to it. */
export class Editor implements ToolHost {
  readonly stateChanged = new Signal();
  readonly documentChanged = new Signal<MapDocument>();
  /** Apart from the state, so that moving the pointer renders no component. */
  readonly sketched = new Signal<Sketch>();
  readonly zoomed = new Signal<Zoom>();
  readonly photoShown = new Signal();

  private readonly tools = toolsFor(this);
  private lastField: string | undefined;
  state: EditorState;

  constructor(
    readonly size: Size,
    document: MapDocument,
    settings: Settings,
  ) {
    this.state = initialState(settings, startHistory(document), size);
  }

  get tool(): Tool {
    return this.tools[this.state.tool];
  }

  get widest(): number {
    return Math.ceil(Math.max(this.size.width, this.size.height) / 4);
  }

  update(change: Partial<EditorState>): void {
    this.state = { ...this.state, ...change };
    this.stateChanged.emit();
  }

  show(sketch: Sketch): void {
    this.sketched.emit(sketch);
  }

  /** Edits in a row that name the same `field` make one undo step. */
  edit(change: (document: MapDocument) => MapDocument, field?: string): void {
    const { history } = this.state;
    this.moveTo((field && field === this.lastField ? amend : record)(history, change(history.present)));
    this.lastField = field;
  }

  configure(settings: Settings): void {
    const names = Object.keys(settings) as (keyof Settings)[];
    if (names.every((name) => settings[name] === this.state[name])) return;
    this.update(settings);
    if (!canUse(this.state, this.state.tool)) this.chooseTool("select");
  }

  chooseTool(tool: ToolName): void {
    if (tool === this.state.tool) return this.update({ panning: false });
    this.tool.cancel();
    const selection = tool === "merge" && selectedRegion(this.state) ? this.state.selection : null;
    this.update({ tool, selection, panning: false, subtracting: false });
    this.show({});
    // Nobody means to draw on a layer that they cannot see.
    const { layer } = traitsOf(tool);
    if (layer) this.setLayer(layer, { visible: true });
  }

  setLayer(name: LayerName, change: Partial<LayerSetting>): void {
    const { layers } = this.state;
    this.update({ layers: { ...layers, [name]: { ...layers[name], ...change } }, overlaysHidden: false });
  }

  /** Of the current tool. */
  changeWidth(change: (width: number) => number): void {
    const { widths, tool } = this.state;
    const name = traitsOf(tool).width;
    if (name) this.update({ widths: { ...widths, [name]: clamp(change(widths[name]), 1, this.widest) } });
  }

  /** For the next shape, and for the selected one. */
  pickClass(classId: number): void {
    const [region, object] = [selectedRegion(this.state), selectedBox(this.state)];
    this.update({ chosen: { ...this.state.chosen, [classKind(this.state)]: classId } });
    if (region) this.edit((document) => reassignRegion(document, region.id, classId));
    if (object) this.edit((document) => changeBox(document, object.id, { class_id: classId }));
  }

  deleteSelection(): void {
    const { state } = this;
    const [region, object, mark] = [selectedRegion(state), selectedBox(state), selectedMark(state)];
    const vertex = state.selection?.vertex;
    if (object) this.edit((document) => deleteBox(document, object.id));
    else if (mark) this.edit((document) => deleteMark(document, mark.id));
    else if (selectedOutline(state)) this.edit((document) => ({ ...document, outline: undefined }));
    else if (region && vertex) this.edit((document) => removeVertex(document, this.size, vertex));
    else if (region) this.edit((document) => deleteRegion(document, region.id));
  }

  fillRest(): void {
    const domain = currentClass(this.state, "domains");
    if (domain) this.edit((document) => fillRest(document, this.size, domain.class_id));
  }

  startFromPrevious(): void {
    const { previous } = this.state;
    if (previous) this.edit((document) => startFrom(document, this.size, previous.document, previous.photo));
  }

  /** After the last stop comes the whole face again. */
  goToNextStop(): void {
    const index = (this.state.stop ?? -1) + 1;
    const stop = this.state.stops[index];
    this.update({ stop: stop ? index : null });
    if (stop?.isDoubtful) this.setLayer("confidence", { visible: true });
    this.zoomed.emit(stop?.box ?? "fit");
  }

  cancel(): void {
    this.tool.cancel();
    this.update({ selection: null, stop: null });
  }

  undo(): void {
    if (this.state.pointsPlaced > 0) this.tool.dropLastPoint?.();
    else this.moveTo(undo(this.state.history));
  }

  redo(): void {
    this.moveTo(redo(this.state.history));
  }

  private moveTo(history: History): void {
    this.lastField = undefined;
    if (this.state.readOnly || history === this.state.history) return;
    // A drag under way has hold of a shape that may be about to change.
    if (this.state.tool === "select") this.tool.cancel();
    const { selection } = this.state;
    this.update({ history, selection: selection && { id: selection.id } });
    this.documentChanged.emit(history.present);
  }
}
