import { ApiError } from "../../net/backend";

/** Trying again would not help. */
export const isRefusal = (error: unknown): error is ApiError =>
  error instanceof ApiError && [400, 403, 409, 413, 422].includes(error.status);
