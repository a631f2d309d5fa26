/** Signing in changes the token, so an answer to a request sent with another is from before that. */
export function csrfToken(): string {
  return /(?:^|; )csrftoken=([^;]*)/.exec(document.cookie)?.[1] ?? "";
}
