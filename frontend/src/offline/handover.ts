/** A tablet passes from one person to the next. Their unsent work stays, and what was fetched for them goes. */
import type { User } from "../api/types";
import { dropAllCopies } from "./copies";
import { removeDrawings } from "./drawings";
import { isSettled } from "./entries";
import { owner } from "./owner";

const LAST_OWNER = "lithoface.owner";

/** Who the app opens for where there is no server to ask. */
export function lastOwner(): User | null {
  return JSON.parse(localStorage.getItem(LAST_OWNER) ?? "null") as User | null;
}

export async function adopt(user: User): Promise<void> {
  if (lastOwner()?.id !== user.id) await dropAllCopies();
  localStorage.setItem(LAST_OWNER, JSON.stringify(user));
  if (!owner.get()) owner.set(user);
  else if (owner.get()?.id !== user.id) location.replace("/");
}

export async function disown(): Promise<void> {
  localStorage.removeItem(LAST_OWNER);
  await Promise.all([dropAllCopies(), owner.get() && removeDrawings(isSettled)]);
}

/** Takes this tab off somebody's work once another tab has signed them out, or somebody else in. */
export function followOtherTabs(): void {
  addEventListener("storage", ({ key }) => {
    const user = owner.get();
    if (key === LAST_OWNER && user && lastOwner()?.id !== user.id) location.replace("/");
  });
}
