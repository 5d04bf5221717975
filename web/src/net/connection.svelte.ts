/** One seat's connection to a table, or a spectator's, as reactive state. */

import { follow, request } from "./api";
import { type ApiError, type Method, type Status, type TableFeed, tablePath } from "./backend";
import type { Move, TableView } from "./types";

/** Plain http has no `crypto.randomUUID`. */
export const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export class Connection {
  view = $state.raw<TableView | null>(null);
  status = $state<Status>("connecting");
  /** Why the status is `offline`, `refused` or `gone`. */
  error = $state.raw<ApiError>();
  /** When `view` arrived, by `performance.now()`. */
  receivedAt = 0;

  readonly #id = randomId();
  readonly #feed: TableFeed;

  /** `onchange` is called for each new view, and when the connection has ended for good. */
  constructor(
    readonly code: string,
    readonly token: string | null,
    onchange: (connection: Connection) => void = () => {},
  ) {
    this.#feed = follow(code, token, {
      onview: (view) => {
        this.receivedAt = performance.now();
        this.view = view;
        onchange(this);
      },
      onstatus: (status, error) => {
        this.status = status;
        this.error = error;
        if (status === "refused" || status === "gone") onchange(this);
      },
    });
  }

  close(): void {
    this.#feed.close();
  }

  /** A request about this table, as this seat. A view in the answer updates `view`. */
  async send<T = TableView>(method: Method, rest = "", body?: unknown): Promise<T> {
    const answer = await request<T>(method, tablePath(this.code, rest), { token: this.token, body });
    const view = answer as Partial<TableView> | undefined;
    if (view?.revision !== undefined && view.code === this.code) this.#feed.offer(view as TableView);
    return answer;
  }

  /** The same move in the same position gets the same id, so it is made only once. */
  move(move: Move, version: number): Promise<void> {
    return this.#feed.move({ id: `${this.#id}-${version}-${move}`, version, move });
  }
}
