import { DragPan, MouseWheelZoom, PinchZoom, Pointer as PointerInteraction } from "ol/interaction";
import type OlMap from "ol/Map";

import type { Editor } from "../Editor";
import type { Pointer } from "../tools/tool";
import { toPoint } from "./coordinates";

/** Offers each pointer event to the current tool. What the tool does not take moves the photo. */
export function connectPointer(map: OlMap, editor: Editor): void {
  const pointerOf = (event: MouseEvent): Pointer => ({
    point: toPoint(map.getEventCoordinate(event)),
    resolution: map.getView().getResolution() ?? 1,
    alt: event.altKey,
  });
  const forTool =
    (handle: (pointer: Pointer, event: MouseEvent) => boolean | void) =>
    ({ originalEvent }: { originalEvent: Event }) =>
      originalEvent instanceof MouseEvent &&
      !editor.state.panning &&
      handle(pointerOf(originalEvent), originalEvent) === true;

  const tool = new PointerInteraction({
    handleDownEvent: forTool((pointer, event) => event.button === 0 && editor.tool.press?.(pointer)),
    handleMoveEvent: forTool((pointer, event) => (event.buttons === 0 ? editor.tool.hover(pointer) : undefined)),
    handleDragEvent: forTool((pointer) => {
      // A second finger makes a pinch of it.
      if (tool.getPointerCount() > 1) editor.tool.cancel();
      else editor.tool.drag?.(pointer);
    }),
    handleUpEvent: ({ originalEvent }) => {
      if (originalEvent.type === "pointercancel") editor.tool.cancel();
      else editor.tool.release?.();
      return false;
    },
  });
  // The last one added is asked first.
  const pan = new DragPan({ condition: () => true });
  for (const interaction of [pan, new PinchZoom(), new MouseWheelZoom(), tool]) map.addInteraction(interaction);

  const click = forTool((pointer) => editor.tool.click?.(pointer));
  map.on("click", (event) => void click(event));
  // The browser's own double click: OpenLayers reports one for any two quick clicks, however far apart.
  const doubleClick = forTool((pointer) => editor.tool.doubleClick?.(pointer));
  map.getViewport()?.addEventListener("dblclick", (originalEvent) => doubleClick({ originalEvent }));
}
