import { useQuery } from "@tanstack/react-query";
import { createContext, use } from "react";

import { answer, api } from "../api/client";
import { probe } from "../api/connection";
import { unreachable } from "../api/errors";
import { signInExpired } from "../api/expiry";
import { queryClient } from "../api/queryClient";
import type { Schemas, User } from "../api/types";
import { adopt, disown, lastOwner } from "../offline/handover";
import { owner } from "../offline/owner";

export const UserContext = createContext<User | null>(null);

/** Set from signing out until the server has ended the sign-in, which with no network is later. */
const SIGNING_OUT = "lithoface.signingOut";

let ending: Promise<void> | null = null;

async function fetchSession(): Promise<Schemas["Session"]> {
  const session = await probe();
  if (localStorage.getItem(SIGNING_OUT)) {
    // Again, for what arrived while the last page was closing.
    await disown();
    if (session) await finishSigningOut();
    return { user: null, needs_setup: false };
  }
  const user = session ? session.user : lastOwner();
  if (user) await adopt(user);
  return session ?? { user, needs_setup: false };
}

/** One request at a time, since a second could end the next person's sign-in. */
export async function finishSigningOut(): Promise<void> {
  if (!localStorage.getItem(SIGNING_OUT)) return;
  await (ending ??= answer(api.DELETE("/api/v1/session"))
    .then(() => localStorage.removeItem(SIGNING_OUT))
    .finally(() => (ending = null)));
}

/** Read once: an expired sign-in is renewed in a dialog, and must not take the page away. */
export function useSession() {
  return useQuery({ queryKey: ["session"], queryFn: fetchSession, staleTime: "static" });
}

export function setSession(session: Schemas["Session"]): void {
  if (session.user) void adopt(session.user).then(() => queryClient.setQueryData(["session"], session));
}

export async function prepareSignIn(): Promise<void> {
  // The CSRF cookie may have gone with the sign-in.
  if (!(await probe())) throw unreachable();
  await finishSigningOut();
}

export async function signIn(body: Schemas["SignInRequest"]): Promise<Schemas["Session"]> {
  await prepareSignIn();
  return answer(api.POST("/api/v1/session", { body }));
}

export async function signOut(): Promise<void> {
  localStorage.setItem(SIGNING_OUT, "yes");
  await disown();
  // A fresh page holds nothing of this person's for the next one, and it ends the sign-in.
  location.replace("/");
}

/** Whether the server is there and takes this browser for the person whose page this is. */
export async function isOwnerSignedIn(): Promise<boolean> {
  const [session, user] = [await probe(), owner.get()];
  if (!session || !user) return false;
  const isExpired = session.user?.id !== user.id;
  if (signInExpired.get() !== isExpired) signInExpired.set(isExpired);
  return !isExpired;
}

export function useUser(): User {
  const user = use(UserContext);
  if (!user) throw new Error("This component belongs on a page that needs a sign-in.");
  return user;
}
