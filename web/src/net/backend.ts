/** What a server, this device and a host's phone have in common: following a table, and refusals. */

import type { NewMove, TableView } from "./types";

/** As on a server, which states it in the docs. */
export const MAX_FILE_BYTES = 1_000_000;
export const MAX_HISTORY_BYTES = 12_000_000;

/** It is not called before its feed has been made. */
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
