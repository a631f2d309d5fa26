import { reassignRegion } from "../document/regionEdits";
import { regionContains } from "../geometry/regions";
import { selectedRegion } from "../state";
import type { Pointer, Tool, ToolHost } from "./tool";

/** Nothing selected -> a region selected, whose domain each further click gives to another. */
export class MergeTool implements Tool {
  constructor(private readonly host: ToolHost) {}

  hover(): void {
    this.host.show({ cursor: "pointer" });
  }

  click({ point }: Pointer): void {
    const { host } = this;
    const under = () => host.state.history.present.regions.find((region) => regionContains(region, point));
    const [kept, other] = [selectedRegion(host.state), under()];
    if (kept && other) host.edit((document) => reassignRegion(document, other.id, kept.class_id));
    const merged = under();
    host.update({ selection: merged ? { id: merged.id } : null });
  }

  cancel(): void {
    this.hover();
  }
}
