import { useQuery } from "@tanstack/react-query";
import { createContext, use } from "react";

import { answer, api } from "../api/client";
import { queryClient } from "../api/queryClient";
import type { Schemas, User } from "../api/types";

export const UserContext = createContext<User | null>(null);

const fetchSession = () => answer(api.GET("/api/v1/session"));

/** Read once: an expired sign-in is renewed in a dialog, and must not take the page away. */
export function useSession() {
  return useQuery({ queryKey: ["session"], queryFn: fetchSession, staleTime: "static" });
}

export function setSession(session: Schemas["Session"]): void {
  queryClient.setQueryData(["session"], session);
}

export async function signIn(body: Schemas["SignInRequest"]): Promise<Schemas["Session"]> {
  // The CSRF cookie may have gone with the sign-in.
  await fetchSession();
  return answer(api.POST("/api/v1/session", { body }));
}

export function useUser(): User {
  const user = use(UserContext);
  if (!user) throw new Error("This component belongs on a page that needs a sign-in.");
  return user;
}
