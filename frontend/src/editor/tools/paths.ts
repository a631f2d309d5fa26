/** What becomes of a path, for each tool that draws one. */
import { addOutlinedObject } from "../document/boxEdits";
import { setOutline } from "../document/faceEdits";
import { paint, subtract } from "../document/regionEdits";
import { bandRound } from "../geometry/band";
import { currentClass } from "../state";
import type { LineKind, Point } from "../types";
import { placeMark } from "./MarkTool";
import type { PathKind } from "./PathTool";
import type { ToolHost } from "./tool";

/** With Alt held, a shape subtracts whatever the toggle says. */
export function paintOrSubtract(host: ToolHost, ring: Point[], subtracts: boolean): void {
  const domain = currentClass(host.state, "domains");
  if (subtracts || host.state.subtracting) host.edit((document) => subtract(document, host.size, ring));
  else if (domain) host.edit((document) => paint(document, host.size, ring, domain.class_id));
}

export function paintColour({ state }: ToolHost, subtracts: boolean): string | undefined {
  return subtracts || state.subtracting ? "#000" : currentClass(state, "domains")?.colour;
}

export const POLYGON: PathKind = {
  isClosed: true,
  clings: true,
  look: (host, area, alt) => ({ area, colour: paintColour(host, alt) }),
  complete: paintOrSubtract,
};

export const VEIN: PathKind = {
  isClosed: false,
  clings: false,
  look: (host, points, alt) => ({ band: { points, width: host.state.widths.vein }, colour: paintColour(host, alt) }),
  complete: (host, path, alt) => paintOrSubtract(host, bandRound(path, host.state.widths.vein), alt),
};

export const OUTLINE: PathKind = {
  isClosed: true,
  clings: true,
  complete: (host, ring) => host.edit((document) => setOutline(document, host.size, ring)),
};

export const OBJECT_OUTLINE: PathKind = {
  isClosed: true,
  clings: false,
  look: ({ state }, area) => ({ area, colour: currentClass(state, "objectClasses")?.colour }),
  complete: (host, ring) => {
    const objectClass = currentClass(host.state, "objectClasses");
    if (objectClass) host.edit((document) => addOutlinedObject(document, host.size, ring, objectClass.class_id));
  },
};

export function markedLine(kind: LineKind): PathKind {
  return { isClosed: false, clings: kind === "contact", complete: (host, path) => placeMark(host, kind, path) };
}
