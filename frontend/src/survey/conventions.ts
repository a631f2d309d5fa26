import { useQuery } from "@tanstack/react-query";
import { createContext, use } from "react";

import { answer, api, inMine } from "../api/client";
import type { Schemas } from "../api/types";
import { useMine } from "../app/mine";

export type Conventions = Schemas["Conventions"];

export const ConventionsContext = createContext<Conventions | null>(null);

export function useConventionsQuery() {
  const { id } = useMine();
  return useQuery({
    queryKey: ["survey conventions", id],
    queryFn: () => answer(api.GET("/api/v1/mines/{mine_id}/survey/conventions", inMine(id))),
  });
}

/** With `unit`, the symbol of the lengths that people type. */
export function useConventions(): Conventions & { unit: string } {
  const conventions = use(ConventionsContext);
  if (!conventions) throw new Error("This component belongs on a survey page.");
  return { ...conventions, unit: conventions.units === "metres" ? "m" : "ft" };
}
