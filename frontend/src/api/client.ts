import createClient from "openapi-fetch";

import { withCopy } from "../offline/copies";
import { reach } from "./connection";
import { refusal, unreachable } from "./errors";
import { whileSignedIn } from "./expiry";
import type { paths } from "./schema";

export const api = createClient<paths>({
  fetch: (request) =>
    withCopy(request, () =>
      whileSignedIn((csrfToken) => {
        const attempt = request.clone();
        attempt.headers.set("X-CSRFToken", csrfToken);
        return reach(attempt);
      }),
    ),
});

/** The body of a successful answer. Anything else is thrown as an `ApiError`. */
export async function answer<Data>(
  request: Promise<{ data?: Data; error?: unknown; response: Response }>,
): Promise<Data> {
  const { data, error, response } = await request.catch(() => Promise.reject(unreachable()));
  if (!response.ok) throw refusal(response.status, error);
  return data as Data;
}

export function inMine(mineId: string) {
  return { params: { path: { mine_id: mineId } } };
}

export function itemInMine(mineId: string, id: string) {
  return { params: { path: { mine_id: mineId, id } } };
}

export function onFace(mineId: string, faceId: string) {
  return { params: { path: { mine_id: mineId, face_id: faceId } } };
}
