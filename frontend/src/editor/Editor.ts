import { changeBox, deleteBox } from "./document/boxEdits";
import { type History, record, redo, startHistory, undo } from "./document/history";
import { deleteRegion, fillRest, reassignRegion } from "./document/regionEdits";
import { removeVertex } from "./document/vertexEdits";
import { Signal } from "./Signal";
import {
  canDraw,
  classKind,
  currentClass,
  type EditorState,
  initialState,
  type LayerName,
  type LayerSetting,
  selectedBox,
  selectedRegion,
  type Settings,
  type ToolName,
} from "./state";
import { BoxTool } from "./tools/BoxTool";
import { PolygonTool } from "./tools/PolygonTool";
import { SelectTool } from "./tools/SelectTool";
import type { Sketch, Tool, ToolHost } from "./tools/tool";
import type { MapDocument, Size } from "./types";

export type Zoom = "in" | "out" | "fit";

/** Holds the document, its history and the tools. It knows neither React nor OpenLayers: both listen to it. */
export class Editor implements ToolHost {
  readonly stateChanged = new Signal();
  readonly documentChanged = new Signal<MapDocument>();
  /** Apart from the state, so that moving the pointer renders no component. */
  readonly sketched = new Signal<Sketch>();
  readonly zoomed = new Signal<Zoom>();

  readonly tools = { select: new SelectTool(this), polygon: new PolygonTool(this), box: new BoxTool(this) };
  state: EditorState;

  constructor(
    readonly size: Size,
    document: MapDocument,
    settings: Settings,
  ) {
    this.state = initialState(settings, startHistory(document));
  }

  get tool(): Tool {
    return this.tools[this.state.tool];
  }

  update(change: Partial<EditorState>): void {
    this.state = { ...this.state, ...change };
    this.stateChanged.emit();
  }

  show(sketch: Sketch): void {
    this.sketched.emit(sketch);
  }

  edit(change: (document: MapDocument) => MapDocument): void {
    const { history } = this.state;
    this.moveTo(record(history, change(history.present)));
  }

  configure(settings: Settings): void {
    this.update(settings);
    if (this.state.tool !== "select" && !canDraw(this.state, classKind(this.state))) this.chooseTool("select");
  }

  chooseTool(tool: ToolName): void {
    if (tool === this.state.tool) return this.update({ panning: false });
    this.tool.cancel();
    this.update({ tool, selection: null, panning: false, subtracting: false });
    this.show({});
    // Nobody means to draw on a layer that they cannot see.
    if (tool !== "select") this.setLayer(tool === "box" ? "occlusions" : "domains", { visible: true });
  }

  setLayer(name: LayerName, change: Partial<LayerSetting>): void {
    const { layers } = this.state;
    this.update({ layers: { ...layers, [name]: { ...layers[name], ...change } }, overlaysHidden: false });
  }

  /** For the next shape, and for the selected one. */
  pickClass(classId: number): void {
    const [region, object] = [selectedRegion(this.state), selectedBox(this.state)];
    this.update({ chosen: { ...this.state.chosen, [classKind(this.state)]: classId } });
    if (region) this.edit((document) => reassignRegion(document, region.id, classId));
    if (object) this.edit((document) => changeBox(document, object.id, { class_id: classId }));
  }

  deleteSelection(): void {
    const [region, object] = [selectedRegion(this.state), selectedBox(this.state)];
    const vertex = this.state.selection?.vertex;
    if (object) this.edit((document) => deleteBox(document, object.id));
    else if (region && vertex) this.edit((document) => removeVertex(document, this.size, vertex));
    else if (region) this.edit((document) => deleteRegion(document, region.id));
  }

  fillRest(): void {
    const domain = currentClass(this.state, "domains");
    if (domain) this.edit((document) => fillRest(document, this.size, domain.class_id));
  }

  cancel(): void {
    this.tool.cancel();
    this.update({ selection: null });
  }

  undo(): void {
    if (this.state.pointsPlaced > 0) this.tools.polygon.dropLastPoint();
    else this.moveTo(undo(this.state.history));
  }

  redo(): void {
    this.moveTo(redo(this.state.history));
  }

  private moveTo(history: History): void {
    if (this.state.readOnly || history === this.state.history) return;
    // A drag under way has hold of a shape that may be about to change.
    if (this.state.tool === "select") this.tool.cancel();
    const { regions, objects } = history.present;
    const selected = [...regions, ...objects].find((shape) => shape.id === this.state.selection?.id);
    this.update({ history, selection: selected ? { id: selected.id } : null });
    this.documentChanged.emit(history.present);
  }
}
