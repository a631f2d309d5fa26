import type { MapClass } from "../api/types";
import { classWithId, useMine } from "../app/mine";
import { t } from "../language";
import { ClassName } from "../ui/ClassName";

export function NamedClass({ kind, id }: { kind: MapClass["kind"]; id: number }) {
  const found = classWithId(useMine(), kind, id);
  return <ClassName name={found?.name ?? t("Unknown")} colour={found?.colour} />;
}
