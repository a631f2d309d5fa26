import { keepPreviousData, useQuery } from "@tanstack/react-query";

import { answer, api, inMine } from "../api/client";
import { IDLE_POLL_MS, POLL_MS } from "../api/jobs";
import { queryClient } from "../api/queryClient";
import { useMine } from "../app/mine";
import type { MapDocument } from "../editor";
import { revisionMapQuery } from "../history/queries";
import type { MapLoader } from "./scene/look";

const MODEL = "/api/v1/mines/{mine_id}/model";
export const BUILDS_A_PAGE = 10;

export interface Place {
  level?: string;
  heading?: string;
}

export type Scene = Awaited<ReturnType<typeof fetchScene>>;
export type ListedFace = Scene["faces"][number];
export type Builds = Awaited<ReturnType<typeof fetchBuilds>>;
export type Build = Builds["results"][number];

function fetchBuilds(mineId: string, page: number) {
  const query = { offset: (page - 1) * BUILDS_A_PAGE, limit: BUILDS_A_PAGE };
  return answer(api.GET(`${MODEL}/builds`, { params: { path: { mine_id: mineId }, query } }));
}

export function useBuilds(page = 1) {
  const mineId = useMine().id;
  return useQuery({
    queryKey: ["model builds", mineId, page],
    queryFn: () => fetchBuilds(mineId, page),
    refetchInterval: ({ state: { data } }) => (data?.is_updating && !data.has_no_worker ? POLL_MS : IDLE_POLL_MS),
    placeholderData: keepPreviousData,
  });
}

export function buildAgain(mineId: string) {
  return answer(api.POST(`${MODEL}/builds`, inMine(mineId)));
}

/** A large mine would take minutes to load whole, so it opens on one page: its newest faces, and any that is asked for. */
export type Extent = { newest: true; face?: string } | { newest: false };

async function fetchScene(mineId: string, place: Place, build: number | undefined, extent: Extent) {
  const query = { ...place, ...extent, build };
  const from = (offset: number) =>
    answer(api.GET(`${MODEL}/scene`, { params: { path: { mine_id: mineId }, query: { ...query, offset } } }));
  const scene = await from(0);
  for (let page = scene; !extent.newest && page.faces.length > 0 && scene.faces.length < scene.count;) {
    page = await from(scene.faces.length);
    scene.faces.push(...page.faces);
  }
  return { ...scene, place };
}

/** Of one build, or else of the `latest`, so that a new build brings a new scene. The old one shows meanwhile. */
export function useScene(place: Place, build: number | undefined, latest: number | undefined, extent: Extent) {
  const mineId = useMine().id;
  return useQuery({
    queryKey: ["model scene", mineId, place, build ?? `latest ${latest}`, extent],
    queryFn: () => fetchScene(mineId, place, build, extent),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

export function usePlaces() {
  const mineId = useMine().id;
  return useQuery({
    queryKey: ["model places", mineId],
    queryFn: () => answer(api.GET(`${MODEL}/places`, inMine(mineId))),
  });
}

export function mapLoader(mineId: string): MapLoader {
  return async ({ id, revision }) => {
    const { document, mask_url } = await queryClient.fetchQuery(revisionMapQuery(mineId, id, revision ?? ""));
    return { regions: (document as MapDocument).regions, maskUrl: mask_url };
  };
}
