import { Store } from "../ui/Store";
import { isOffline } from "./connection";
import { csrfToken } from "./csrf";
import { unreachable } from "./errors";

export const signInExpired = new Store(false);

/** Holds back a request that finds its sign-in expired, and sends it again once the user has signed in. */
export async function whileSignedIn(send: (csrfToken: string) => Promise<Response>): Promise<Response> {
  for (;;) {
    const sentWith = csrfToken();
    const response = await send(sentWith);
    if (response.status !== 401) return response;
    if (csrfToken() === sentWith) await nextSignIn();
  }
}

/** Fails if the network goes first, so that the page falls back on what the device holds. */
function nextSignIn(): Promise<void> {
  signInExpired.set(true);
  return new Promise((resolve, reject) => {
    const check = () => {
      if (signInExpired.get() && !isOffline.get()) return;
      stops.forEach((stop) => stop());
      if (isOffline.get()) reject(unreachable());
      else resolve();
    };
    const stops = [signInExpired.subscribe(check), isOffline.subscribe(check)];
  });
}
