import { useQuery } from "@tanstack/react-query";

import { refusal, unreachable } from "../api/errors";
import { POLL_MS } from "../api/jobs";
import type { Face } from "../api/types";
import { StrokeMapper } from "../editor";
import { t } from "../language";

const AFTER_FAILURE_MS = 30_000;

/** Null while a worker is still at the photo. */
async function fetchMapper({ urls, photo }: Face): Promise<StrokeMapper | null> {
  const response = await fetch(urls.features, { priority: "low" }).catch(() => Promise.reject(unreachable()));
  if (!response.ok) throw refusal(response.status, await response.json().catch(() => null));
  return response.status === 200 ? new StrokeMapper(await response.arrayBuffer(), photo) : null;
}

/** What maps this face from strokes or, until there is one, why there is none. */
export function useStrokeMapper(face: Face, isWanted: boolean) {
  const { urls } = face;
  const { data: mapper = null, error } = useQuery({
    queryKey: ["features", urls.features],
    queryFn: () => fetchMapper(face),
    enabled: isWanted && urls.features !== "",
    staleTime: ({ state }) => (state.data ? "static" : 0),
    refetchInterval: ({ state }) => !state.data && (state.error ? AFTER_FAILURE_MS : POLL_MS),
    gcTime: 0,
  });
  if (urls.features === "") {
    return { mapper, mapperNote: t("Strokes work once this photo has reached the server. The other tools work now.") };
  }
  const mapperNote = error
    ? t("Strokes cannot be used yet. {cause}", { cause: error.message })
    : t("A worker is preparing this photo for strokes. The other tools work now.");
  return { mapper, mapperNote };
}
