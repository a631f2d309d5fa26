import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";

import type { FaceMap } from "../api/types";
import { classWithId, useMine } from "../app/mine";
import type { ForecastContact, Point } from "../editor";
import { fetchForecast, wantsForecast } from "./surroundings";
import { usePlacement } from "./usePlacement";

/** What the 3D model expects on a placed face, and its contacts as the editor draws them. */
export function useForecast(faceId: string, map: FaceMap) {
  const mine = useMine();
  const placement = usePlacement(faceId);
  const { data: forecast, error } = useQuery({
    queryKey: ["forecast", faceId, placement?.id, map.state, map.parent],
    queryFn: () => fetchForecast(mine.id, faceId),
    enabled: !!placement && wantsForecast(map),
    gcTime: 0,
  });
  const contacts = useMemo((): ForecastContact[] => {
    const codeOf = (classId: number) => classWithId(mine, "domain", classId)?.code ?? "?";
    return (forecast?.contacts ?? []).map(({ class_ids, points }) => ({
      points: points as Point[],
      label: class_ids.map(codeOf).join(" / "),
    }));
  }, [forecast, mine]);
  return { forecast, contacts, error };
}
