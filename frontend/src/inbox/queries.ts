import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";

import { answer, api, inMine } from "../api/client";
import { useMine } from "../app/mine";
import { notifyProblem } from "../ui/notify";

export const PAGE_SIZE = 20;
const POLL_MS = 20_000;
const INBOX = "/api/v1/mines/{mine_id}/inbox";

export function useUnread(): number {
  const { id } = useMine();
  const queryFn = () => answer(api.GET(`${INBOX}/unread`, inMine(id)));
  return useQuery({ queryKey: ["unread", id], queryFn, refetchInterval: POLL_MS }).data?.unread ?? 0;
}

export function useNotices(page: number) {
  const { id } = useMine();
  const params = { ...inMine(id).params, query: { limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE } };
  return useQuery({
    queryKey: ["inbox", id, page],
    queryFn: () => answer(api.GET(INBOX, { params })),
    placeholderData: keepPreviousData,
    refetchInterval: POLL_MS,
  });
}

/** Given no ids, it marks them all. */
export function useMarkRead() {
  const { id } = useMine();
  return useMutation({
    mutationFn: (body: { notices?: number[] }) => answer(api.POST(`${INBOX}/read`, { ...inMine(id), body })),
    onError: notifyProblem,
  });
}

export function useOwnEmail() {
  const { id } = useMine();
  return useQuery({ queryKey: ["own e-mail"], queryFn: () => answer(api.GET(`${INBOX}/email`, inMine(id))) });
}

export function saveOwnEmail(mineId: string, body: { email: string }) {
  return answer(api.PUT(`${INBOX}/email`, { ...inMine(mineId), body }));
}
