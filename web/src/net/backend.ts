/** All that the app asks of whatever runs the games. Paths and bodies are those of the HTTP interface. */

import type { NewMove, TableView } from "./types";

export interface Backend {
  /** `path` is relative to `api/`. A refusal rejects with an `ApiError`. */
  request<T = void>(method: Method, path: string, options?: RequestOptions): Promise<T>;
  /** Follow a table as the seat with this token, or as a spectator. The listener is not called before this returns. */
  follow(code: string, token: string | null, listener: TableListener): TableFeed;
}

/** As on a server, which states it in the docs. */
export const MAX_FILE_BYTES = 1_000_000;

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

export interface RequestOptions {
  token?: string | null;
  /** Sent as JSON, but a Blob as it is. */
  body?: unknown;
  signal?: AbortSignal;
  /** An unanswered request counts as lost after this long. */
  timeoutMs?: number;
}

export interface TableListener {
  /** The present view, and then each newer one. */
  onview(view: TableView): void;
  /** `error` comes with `offline`, `refused` and `gone`. */
  onstatus(status: Status, error?: ApiError): void;
}

/** `refused`: the token no longer opens a seat. `gone`: there is no such table. Both close the feed. */
export type Status = "connecting" | "live" | "polling" | "offline" | "refused" | "gone";

export interface TableFeed {
  /** Makes the move at most once. Resolves when the listener has a newer view, and rejects if the move is refused. */
  move(move: NewMove): Promise<void>;
  /** Hand in a view that came as a request's answer. The listener gets it, unless it has a newer one. */
  offer(view: TableView): void;
  close(): void;
}

/** Its message is ready to show. The status is 0 when no answer came. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const tablePath = (code: string, rest = "") => `tables/${encodeURIComponent(code)}${rest}`;
