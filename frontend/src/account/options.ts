import { useMutation, useQuery } from "@tanstack/react-query";

import { answer, api } from "../api/client";
import { notifyProblem } from "../ui/notify";
import { prepareSignIn } from "./session";

export function useSignInOptions() {
  const queryFn = () => answer(api.GET("/api/v1/sign-in-options"));
  return useQuery({ queryKey: ["sign-in options"], queryFn, staleTime: "static" });
}

/** Leaves for the company's provider, which sends the browser back to this page. */
export function useCompanySignIn() {
  return useMutation({
    mutationFn: async ({ link }: { link: boolean }) => {
      await prepareSignIn();
      const body = { link, next: location.pathname + location.search };
      location.assign((await answer(api.POST("/api/v1/company-sign-in", { body }))).address);
    },
    onError: notifyProblem,
  });
}
