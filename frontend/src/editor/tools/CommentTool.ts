import { ontoPhoto } from "../geometry/plane";
import type { Pointer, Tool, ToolHost } from "./tool";

/** A comment is no part of the map, so the page is asked for its words and keeps it. */
export class CommentTool implements Tool {
  constructor(private readonly host: ToolHost) {}

  hover(): void {
    this.host.show({ cursor: "crosshair" });
  }

  click({ point }: Pointer): void {
    this.host.state.review?.onPin(ontoPhoto(point, this.host.size));
  }

  cancel(): void {
    this.hover();
  }
}
