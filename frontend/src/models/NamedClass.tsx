import type { MapClass } from "../api/types";
import { classWithId, useMine } from "../app/mine";
import { ClassName } from "../ui/ClassName";

export function NamedClass({ kind, id }: { kind: MapClass["kind"]; id: number }) {
  const found = classWithId(useMine(), kind, id);
  return <ClassName name={found?.name ?? "Unknown"} colour={found?.colour} />;
}
