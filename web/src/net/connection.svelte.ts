/** One seat's connection to a table, or a spectator's, as reactive state. */

import { request } from "./api";
import type { ApiError, Status, TableFeed } from "./backend";
import { follow } from "./following";
import type { Answer, Input, Inputs, Route } from "./routes";
import { randomId } from "./routes";
import type { Move, TableView } from "./types";

type TableRoute = Extract<Route, `${string} tables/{code}${string}`>;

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
  async send<R extends TableRoute>(route: R, ...[input]: Inputs<Omit<Input<R>, "code">>): Promise<Answer<R>> {
    const answer = await request(route, ...([{ ...input, code: this.code, token: this.token }] as Inputs<Input<R>>));
    const view = answer as Partial<TableView> | undefined;
    if (view?.revision !== undefined && view.code === this.code) this.#feed.offer(view as TableView);
    return answer;
  }

  /** The same move in the same position gets the same id, so it is made only once. */
  move(move: Move, version: number): Promise<void> {
    return this.#feed.move({ id: `${this.#id}-${version}-${move}`, version, move });
  }
}
