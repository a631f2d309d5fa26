import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";

import { answer, api, onFace } from "../api/client";
import { type ApiError, isConflict } from "../api/errors";
import type { Schemas } from "../api/types";
import { useMine } from "../app/mine";
import { t } from "../language";
import { HandsOn } from "../ui/HandsOn";
import { notifyDone, notifyProblem } from "../ui/notify";
import { fetchReview, OTHERS_WORK_POLL_MS, type Submission, submittedAgain } from "./queries";

type Without<Request> = Omit<Request, "revision" | "effort">;

/** Sends one decision on the revision that is on screen, and watches for somebody else's. */
export function useDecision({ face, review: { revision } }: Submission, onDecided: () => Promise<void>) {
  const target = onFace(useMine().id, face.id);
  const [handsOn] = useState(() => new HandsOn());
  useEffect(() => handsOn.watch(), [handsOn]);
  const [isSending, setIsSending] = useState(false);
  const [refusal, setRefusal] = useState<ApiError | null>(null);

  const { error } = useQuery({
    queryKey: ["still in review", revision],
    queryFn: async () => {
      if ((await fetchReview(target.params.path.mine_id, face.id)).revision !== revision) throw submittedAgain();
      return true;
    },
    enabled: !isSending,
    refetchInterval: OTHERS_WORK_POLL_MS,
    gcTime: 0,
  });

  // Not a mutation, which would wait for every query to be fetched again before the next face could show.
  const send = async (request: () => Promise<unknown>, done: string) => {
    setIsSending(true);
    try {
      await request();
    } catch (problem) {
      if (isConflict(problem)) setRefusal(problem);
      else notifyProblem(problem as Error);
      return setIsSending(false);
    }
    notifyDone(done);
    await onDecided();
  };
  return {
    isSending,
    /** Why this revision can no longer be decided. */
    overtaken: refusal ?? (isConflict(error) && !isSending ? error : null),
    accept: (more: Without<Schemas["AcceptanceRequest"]>) => {
      const request = { ...target, body: { revision, effort: handsOn.effort, ...more } };
      const post = () => answer(api.POST("/api/v1/mines/{mine_id}/faces/{face_id}/accept", request));
      void send(post, t("{name} is accepted.", { name: face.name }));
    },
    reject: (more: Without<Schemas["RejectionRequest"]>) => {
      const request = { ...target, body: { revision, effort: handsOn.effort, ...more } };
      const post = () => answer(api.POST("/api/v1/mines/{mine_id}/faces/{face_id}/reject", request));
      void send(post, t("{name} is rejected.", { name: face.name }));
    },
  };
}
