import { useQuery } from "@tanstack/react-query";
import { useEffect, useRef } from "react";

import { answer, api, inMine } from "../api/client";
import { IDLE_POLL_MS, POLL_MS } from "../api/jobs";
import { refreshPage } from "../api/queryClient";
import type { Schemas } from "../api/types";

/** What the workers are doing. The page is refreshed whenever they may have changed what it shows. */
export function useActivity(mineId: string): Schemas["Activity"] | undefined {
  const { data: activity } = useQuery({
    queryKey: ["activity", mineId],
    queryFn: () => answer(api.GET("/api/v1/mines/{mine_id}/activity", inMine(mineId))),
    refetchInterval: ({ state: { data } }) => (data && isBringingFaces(data) ? POLL_MS : IDLE_POLL_MS),
  });
  const results = activity && resultsSoFar(activity);
  const seen = useRef(results);
  useEffect(() => {
    if (seen.current !== undefined && seen.current !== results) refreshPage();
    seen.current = results;
  }, [results]);
  return activity;
}

/** Generation adds faces as it goes, while training has nothing to show until it ends. */
function resultsSoFar({ jobs, drafts_waiting }: Schemas["Activity"]): string {
  return JSON.stringify([drafts_waiting, jobs.map((job) => [job.id, job.kind === "generate" && job.progress])]);
}

/** Training lasts long, and every open page asking often all through it would slow the saves. */
function isBringingFaces({ jobs, drafts_waiting }: Schemas["Activity"]): boolean {
  return drafts_waiting > 0 || jobs.some(({ kind }) => kind === "generate");
}
