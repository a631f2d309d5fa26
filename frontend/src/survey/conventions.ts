import { useQuery } from "@tanstack/react-query";
import { createContext, use, useMemo } from "react";

import { answer, api, inMine } from "../api/client";
import type { Schemas } from "../api/types";
import { useMine } from "../app/mine";
import { METRE, type Unit } from "../ui/units";

export type Conventions = Schemas["Conventions"];

export const ConventionsContext = createContext<Conventions | null>(null);

export function fetchConventions(mineId: string) {
  return answer(api.GET("/api/v1/mines/{mine_id}/survey/conventions", inMine(mineId)));
}

export function useConventionsQuery() {
  const { id } = useMine();
  return useQuery({ queryKey: ["survey conventions", id], queryFn: () => fetchConventions(id) });
}

export function useConventions(): Conventions & { unit: Unit } {
  const conventions = use(ConventionsContext);
  if (!conventions) throw new Error("This component belongs on a page that has loaded the mine's conventions.");
  return { ...conventions, unit: unitOf(conventions) };
}

/** For a page that does not wait for the conventions. Null until they come, and metres if they cannot be had. */
export function useUnit(): Unit | null {
  const { data, isError } = useConventionsQuery();
  return useMemo(() => (data ? unitOf(data) : isError ? METRE : null), [data, isError]);
}

export function symbolOf(units: Conventions["units"]): Unit["symbol"] {
  return units === "metres" ? "m" : "ft";
}

function unitOf({ units, metres_per_unit }: Conventions): Unit {
  return { symbol: symbolOf(units), metres: metres_per_unit };
}
