import { lengthIn } from "../../ui/units";
import { ontoPhoto } from "../geometry/plane";
import { regionContains } from "../geometry/regions";
import { snap } from "../geometry/snapping";
import { lengthOf } from "../measures/metres";
import { shortestCrossing } from "../measures/widths";
import type { Point } from "../types";
import { type Pointer, REACH, type Tool, type ToolHost } from "./tool";

/** A drag measures from point to point, and a tap measures across a region. Neither changes the map. */
export class MeasureTool implements Tool {
  private start: Point | null = null;
  private line: [Point, Point] | null = null;

  constructor(private readonly host: ToolHost) {}

  hover(): void {
    const { line, host } = this;
    const { unit, measured } = host.state;
    const sketch = line && { lines: [line], points: line, caption: lengthIn(unit, measured ?? NaN) };
    host.show({ cursor: "crosshair", ...sketch });
  }

  click({ point }: Pointer): void {
    const { scale, history } = this.host.state;
    const region = history.present.regions.find((each) => regionContains(each, point));
    this.measure(scale && region ? shortestCrossing(scale, region, point) : null);
  }

  press(pointer: Pointer): boolean {
    this.start = this.settled(pointer);
    return true;
  }

  drag(pointer: Pointer): void {
    if (this.start) this.measure([this.start, this.settled(pointer)]);
  }

  cancel(): void {
    this.start = null;
    this.measure(null);
  }

  private settled({ point, resolution }: Pointer): Point {
    const { state, size } = this.host;
    // Half the usual reach, or both ends would cling to one wall of a thin vein.
    const anchor = state.snapping ? snap(state.history.present, size, point, (REACH / 2) * resolution) : null;
    return anchor ?? ontoPhoto(point, size);
  }

  private measure(line: [Point, Point] | null): void {
    const { scale } = this.host.state;
    this.line = line;
    this.host.update({ measured: line && scale && lengthOf(scale, line) });
    this.hover();
  }
}
