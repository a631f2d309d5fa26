import { t } from "../language";

/** A request that the server refused, or that got no answer. The message is written for the user. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly code: string,
    readonly fields: Record<string, string> = {},
  ) {
    super(message);
  }
}

export function unreachable(): ApiError {
  return new ApiError(t("The server cannot be reached."), 0, "unreachable");
}

/** A proxy in front of the server answers with pages of its own, so the body may be anything. */
export function refusal(status: number, body: unknown): ApiError {
  const { message, code, fields } = (body ?? {}) as Partial<Pick<ApiError, "message" | "code" | "fields">>;
  const fallback =
    status === 413 ? t("This is too large for the server.") : t("The server answered with error {status}.", { status });
  return new ApiError(message ?? fallback, status, code ?? "unknown", fields);
}

/** Whether the same request may succeed later. */
export function isTemporary(error: unknown): boolean {
  return error instanceof ApiError && ([0, 408, 429].includes(error.status) || error.status >= 500);
}

/** Somebody else has moved on the thing that the request was about. */
export function isConflict(error: unknown): error is ApiError {
  return error instanceof ApiError && error.status === 409;
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof ApiError && error.code === code;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
