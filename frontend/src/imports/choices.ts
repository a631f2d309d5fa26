/** What a found class becomes, as the value of a select: "skip", or a kind and then a class's id or "new". */

import type { Schemas } from "../api/types";

export type FoundClass = Schemas["FoundClass"];

export const SKIP = "skip";

export function target(kind: FoundClass["kind"], classId: number | null): string {
  return `${kind}:${classId ?? "new"}`;
}

/** Empty where the person must choose: nothing is skipped unless somebody says so. */
export function suggested({ kind, class_id }: FoundClass, mayCreate: boolean): string {
  return class_id !== null || mayCreate ? target(kind, class_id) : "";
}

export function choiceOf({ name, found_as }: FoundClass, chosen: string): Schemas["ClassChoiceRequest"] {
  if (chosen === SKIP) return { name, found_as, skip: true };
  const [kind, id] = chosen.split(":");
  return { name, found_as, kind: kind === "object" ? kind : "domain", class_id: Number(id) || null };
}
