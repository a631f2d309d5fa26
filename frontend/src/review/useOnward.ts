import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { useNavigate } from "react-router";

import { pathIn, useMine } from "../app/mine";
import { queueQuery, submissionQuery } from "./queries";

const WHOLE_QUEUE = { offset: 0, limit: 200 };

/** The faces on each side of this one in the queue. The next is fetched while the reviewer looks at this one. */
export function useOnward(faceId: string, mayFetch: boolean) {
  const mine = useMine();
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const options = queueQuery(mine.id, WHOLE_QUEUE);
  const { data: queue } = useQuery(options);
  const around = (results = queue?.results ?? []) => {
    const ids = results.filter((each) => each.may_accept || each.face.id === faceId).map(({ face }) => face.id);
    const index = ids.indexOf(faceId);
    // Onwards and then round, so that a face which was passed over does not come up after every other one.
    return { previous: ids[index - 1], next: [...ids.slice(index + 1), ...ids].find((id) => id !== faceId) };
  };
  const { previous, next } = around();

  const { data: coming } = useQuery({ ...submissionQuery(mine.id, next ?? ""), enabled: mayFetch && !!next });
  useEffect(() => {
    const { face, review } = coming ?? {};
    for (const url of [face?.urls.thumbnail, face?.urls.preview, review?.changes_url]) if (url) new Image().src = url;
  }, [coming]);

  // In the place of this one, so that Back still leads to the queue.
  const go = (id: string | undefined) => navigate(pathIn(mine.id, id ? `review/${id}` : "review"), { replace: true });
  return {
    count: queue?.count,
    goBack: previous ? () => void go(previous) : undefined,
    goOn: next ? () => void go(next) : undefined,
    /** Once this face has left the queue. */
    moveOn: async () => {
      // The decision stands even if the queue cannot be read, and the Review page will say so.
      const known = await queryClient.ensureQueryData(options).catch(() => undefined);
      const results = known?.results.filter(({ face }) => face.id !== faceId) ?? [];
      await go(around(known?.results).next);
      if (known) queryClient.setQueryData(options.queryKey, { count: known.count - 1, results });
      queryClient.removeQueries(submissionQuery(mine.id, faceId));
      void queryClient.invalidateQueries({ queryKey: ["review queue"] });
    },
  };
}

export type Onward = ReturnType<typeof useOnward>;
