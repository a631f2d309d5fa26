import { useQuery } from "@tanstack/react-query";

import { answer, api, inMine } from "../api/client";
import { useMine } from "../app/mine";

/** The scene is in metres, but coordinates are shown in the mine's own units. Null until those are known. */
export function useGrid() {
  const mineId = useMine().id;
  const { data } = useQuery({
    queryKey: ["grid of the 3D view", mineId],
    queryFn: () => answer(api.GET("/api/v1/mines/{mine_id}/survey/conventions", inMine(mineId))),
  });
  return data ? { metresPerUnit: data.metres_per_unit, unit: data.units === "metres" ? "m" : "ft" } : null;
}
