import { useQuery } from "@tanstack/react-query";
import { createContext, use } from "react";

import { answer, api } from "../api/client";
import type { Ability, MapClass, Mine } from "../api/types";

export const MineContext = createContext<Mine | null>(null);

export function useMines() {
  return useQuery({ queryKey: ["mines"], queryFn: () => answer(api.GET("/api/v1/mines")) });
}

/** The mine that the address names. */
export function useMine(): Mine {
  const mine = use(MineContext);
  if (!mine) throw new Error("This component belongs on a page of a mine.");
  return mine;
}

export function can(mine: Mine, ability: Ability): boolean {
  return mine.abilities.includes(ability);
}

export function classesOf(mine: Mine, kind: MapClass["kind"]): MapClass[] {
  return mine.classes.filter((each) => each.kind === kind);
}

export function classWithId(mine: Mine, kind: MapClass["kind"], classId: number): MapClass | undefined {
  return classesOf(mine, kind).find((each) => each.class_id === classId);
}

export function hasDomains(mine: Mine): boolean {
  return classesOf(mine, "domain").some((domain) => !domain.retired);
}

export function pathIn(mineId: string, page = ""): string {
  return `/mines/${mineId}/${page}`;
}
