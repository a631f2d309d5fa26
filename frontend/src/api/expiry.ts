import { Store } from "../ui/Store";

export const signInExpired = new Store(false);

/** Holds back a request that finds its sign-in expired, and sends it again once the user has signed in. */
export async function whileSignedIn(send: (csrfToken: string) => Promise<Response>): Promise<Response> {
  for (;;) {
    const sentWith = csrfToken();
    const response = await send(sentWith);
    if (response.status !== 401) return response;
    // Signing in changes the token, so a new one means that this answer is from before that.
    if (csrfToken() === sentWith) await nextSignIn();
  }
}

function csrfToken(): string {
  return /(?:^|; )csrftoken=([^;]*)/.exec(document.cookie)?.[1] ?? "";
}

function nextSignIn(): Promise<void> {
  signInExpired.set(true);
  return new Promise((resolve) => {
    const stop = signInExpired.subscribe(() => {
      if (signInExpired.get()) return;
      stop();
      resolve();
    });
  });
}
