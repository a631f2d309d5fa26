import { fillAt } from "../document/filling";
import { currentClass } from "../state";
import type { Pointer, Tool, ToolHost } from "./tool";

export class FillTool implements Tool {
  constructor(private readonly host: ToolHost) {}

  hover(): void {
    this.host.show({ cursor: "cell" });
  }

  click({ point }: Pointer): void {
    const { host } = this;
    const domain = currentClass(host.state, "domains");
    if (domain) host.edit((document) => fillAt(document, host.size, point, domain.class_id));
  }

  cancel(): void {
    this.hover();
  }
}
