import { useQuery } from "@tanstack/react-query";

import { answer, api, inMine } from "../api/client";
import { useMine } from "../app/mine";

/** Empty until they are known. */
export function useHeadings() {
  const { id } = useMine();
  const queryFn = () => answer(api.GET("/api/v1/mines/{mine_id}/headings", inMine(id)));
  return useQuery({ queryKey: ["headings", id], queryFn }).data ?? [];
}
