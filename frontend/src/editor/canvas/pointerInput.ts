/** The mouse and the pen draw. Fingers pan, zoom and tap, unless they are set to draw. */
import { DragPan, MouseWheelZoom, PinchZoom } from "ol/interaction";
import type OlMap from "ol/Map";

import type { Editor } from "../Editor";
import type { Pointer } from "../tools/tool";
import { toPoint } from "./coordinates";

/** Screen pixels that a hand may slip during a click. */
const SLIP = { mouse: 4, other: 8 };
/** For this long after a pen was near, a touch is taken for the hand that holds it. */
const PALM_MS = 400;

interface Gesture {
  down: PointerEvent;
  start: Pointer;
  /** By the tool. If not, it pans. */
  isTaken: boolean;
  hasMoved: boolean;
}

/** Offers each pointer to the current tool, until `signal` aborts. What the tool does not take moves the photo. */
export function connectPointer(map: OlMap, element: HTMLElement, editor: Editor, signal: AbortSignal): void {
  let gesture: Gesture | null = null;
  let penSeenAt = -Infinity;
  const isPalm = (event: PointerEvent) =>
    event.pointerType === "touch" && (gesture?.down.pointerType === "pen" || event.timeStamp - penSeenAt < PALM_MS);
  const pointerOf = (event: MouseEvent): Pointer => ({
    point: toPoint(map.getEventCoordinate(event)),
    resolution: map.getView().getResolution() ?? 1,
    alt: event.altKey,
  });
  const abandon = () => {
    if (gesture?.isTaken && editor.tool.abandon) editor.tool.abandon();
    else if (gesture?.isTaken) editor.tool.cancel();
    gesture = null;
  };

  const onDown = (event: PointerEvent) => {
    if (isPalm(event)) return event.stopPropagation();
    const isFinger = event.pointerType === "touch";
    abandon();
    // A second finger makes a pinch.
    if (editor.state.panning || event.button !== 0 || (isFinger && !event.isPrimary)) return;
    const start = pointerOf(event);
    const isTaken = (!isFinger || editor.state.fingerDraws) && editor.tool.press?.(start) === true;
    gesture = { down: event, start, isTaken, hasMoved: false };
    // OpenLayers must know of a first finger, in case a second follows.
    if (isTaken && !isFinger) event.stopPropagation();
  };

  const onMove = (event: PointerEvent) => {
    if (event.pointerType === "pen") penSeenAt = event.timeStamp;
    // A palm that came down before the pen must not drag the photo from under it.
    if (event.pointerType === "touch" && gesture?.down.pointerType === "pen") return event.stopPropagation();
    if (gesture?.down.pointerId !== event.pointerId) {
      const isOver = event.target instanceof Node && element.contains(event.target);
      if (isOver && event.buttons === 0 && !editor.state.panning) editor.tool.hover(pointerOf(event));
      return;
    }
    const { down } = gesture;
    const slip = event.pointerType === "mouse" ? SLIP.mouse : SLIP.other;
    gesture.hasMoved ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > slip;
    if (gesture.hasMoved && gesture.isTaken) editor.tool.drag?.(pointerOf(event));
  };

  const onUp = (event: PointerEvent) => {
    if (gesture?.down.pointerId !== event.pointerId) return;
    if (event.type === "pointercancel") return abandon();
    const { start, isTaken, hasMoved } = gesture;
    gesture = null;
    if (isTaken) editor.tool.release?.();
    const isDrawing = hasMoved && editor.state.tool !== "select";
    if (isDrawing) editor.update({ fingerTried: event.pointerType === "touch" && penSeenAt < 0 });
    // Somebody who has a pen means no finger to change the map.
    const mayTap = event.pointerType !== "touch" || editor.state.fingerDraws || editor.state.tool === "select";
    if (!hasMoved && (mayTap || penSeenAt < 0)) editor.tool.click?.(start);
  };

  // While capturing, so as to come before OpenLayers.
  const options = { capture: true, signal };
  element.addEventListener("pointerdown", onDown, options);
  window.addEventListener("pointermove", onMove, options);
  window.addEventListener("pointerup", onUp, options);
  window.addEventListener("pointercancel", onUp, options);
  // The browser's own double click: OpenLayers reports one for any two quick clicks, however far apart.
  element.addEventListener(
    "dblclick",
    (event) => editor.state.panning || editor.tool.doubleClick?.(pointerOf(event)),
    options,
  );
  element.addEventListener("contextmenu", (event) => event.preventDefault(), options);

  const pan = new DragPan({ condition: () => !gesture?.isTaken });
  for (const interaction of [pan, new PinchZoom(), new MouseWheelZoom()]) map.addInteraction(interaction);
}
