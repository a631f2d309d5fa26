import { useQuery } from "@tanstack/react-query";

import { answer, api, inMine } from "../api/client";
import { useMine } from "../app/mine";

export function useReadiness() {
  const { id } = useMine();
  return useQuery({
    queryKey: ["readiness", id],
    queryFn: () => answer(api.GET("/api/v1/mines/{mine_id}/readiness", inMine(id))),
  }).data;
}

export function useSeparability() {
  const { id } = useMine();
  return useQuery({
    queryKey: ["separability", id],
    queryFn: () => answer(api.GET("/api/v1/mines/{mine_id}/separability", inMine(id))),
  }).data?.check;
}
