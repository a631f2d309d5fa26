import { newId } from "../document/ids";
import { addMark, nextSampleId } from "../document/markEdits";
import type { Mark, Point, PointKind } from "../types";
import type { Pointer, Tool, ToolHost } from "./tool";

/** Selects the new mark, so that its details can be typed at once. */
export function placeMark(host: ToolHost, kind: Mark["kind"], points: Point[]): void {
  const id = newId();
  const text = kind === "sample" || kind === "channel" ? nextSampleId(host.state.history.present) : undefined;
  host.edit((document) => addMark(document, host.size, { id, kind, points, ...(text && { text }) }));
  if (kind !== "contact") host.update({ selection: { id } });
}

/** One click places a sample or a note. */
export class MarkTool implements Tool {
  constructor(
    private readonly host: ToolHost,
    private readonly kind: PointKind,
  ) {}

  hover(): void {
    this.host.show({ cursor: "crosshair" });
  }

  click({ point }: Pointer): void {
    placeMark(this.host, this.kind, [point]);
  }

  cancel(): void {
    this.hover();
  }
}
