/** Follows a table on another phone. */

import { t } from "../../lib/platform/i18n.svelte";
import { ApiError, type TableFeed, type TableListener } from "../backend";
import { type Sent, toSend } from "../routes";
import type { NewMove, TableRecord, TableView } from "../types";
import { noteRematch } from "./adding";
import type { Guest, Trouble } from "./guest";
import { recordsSoFar, successions } from "./kept";
import type { News, Outcome } from "./messages";
import { keepSuccession } from "./succession";

export function troubleAt(code: string, trouble: Trouble): ApiError {
  const name = successions.get(code)?.holder;
  return new ApiError(0, trouble, trouble === "relay-no-answer" && name ? t("relay-host-away", { name }) : t(trouble));
}

export function answerOf({ answer, status = 500, error }: Outcome): unknown {
  if (error) throw new ApiError(status, error.code, error.message);
  return answer;
}

/** A table's operations take no file. */
export const requestOf = ({ method, path, token, key, body }: Sent) => ({
  method,
  path,
  token,
  key,
  body: body as string,
});

export class RelayFeed implements TableFeed {
  readonly #stop: () => void;
  #view: TableView | null = null;
  #status: Trouble | "live" | "connecting" | "closed" = "connecting";
  /** Each ends what was asked of a position that has passed. */
  #position = new AbortController();
  #fetching = { stage: "", passed: new AbortController() };

  constructor(
    private readonly guest: Guest,
    private readonly code: string,
    private readonly token: string | null,
    private readonly listener: TableListener,
  ) {
    const ontrouble = (trouble?: Trouble) => this.#report(trouble);
    this.#stop = guest.follow({ code, token, onnews: (news) => this.#take(news), ontrouble });
  }

  async move(body: NewMove): Promise<void> {
    if (this.#status === "closed") return;
    const { code, token } = this;
    const sent = toSend("POST tables/{code}/moves", { code, token, body, key: String(body.id) });
    const outcome = await this.guest.request(requestOf(sent), this.#position.signal);
    if (outcome) this.offer(answerOf(outcome) as TableView);
  }

  offer(view: TableView): void {
    // Who is away changes without a new revision, and there the news is in order, while an answer may be late.
    if (view.revision !== this.#view?.revision) this.#accept(view);
  }

  close(): void {
    this.#status = "closed";
    this.#stop();
    this.#position.abort();
    this.#fetching.passed.abort();
  }

  #take({ answer: view, succession, status = 500, error }: News): void {
    if (error) {
      this.close();
      this.listener.onstatus(status === 401 ? "refused" : "gone", new ApiError(status, error.code, error.message));
    } else if (view?.code === this.code && view.revision >= (this.#view?.revision ?? 0)) {
      keepSuccession(view, succession ?? {});
      this.#accept(view);
    }
  }

  #accept(view: TableView): void {
    const before = this.#view;
    if (this.#status === "closed" || view.revision < (before?.revision ?? 0)) return;
    if (JSON.stringify(view) === JSON.stringify(before)) return;
    this.#view = view;
    if (view.version !== before?.version) {
      this.#position.abort();
      this.#position = new AbortController();
    }
    noteRematch(this.code, view.rematch);
    this.#report(this.guest.trouble);
    this.listener.onview(view);
    if (view.seat !== null && view.to_move !== null) void this.#keepRecord(view);
  }

  async #keepRecord({ sheet, seats, caveats }: TableView): Promise<void> {
    const { code, token } = this;
    const stage = JSON.stringify([sheet.length, seats.map(({ name, bot }) => [name, bot]), caveats]);
    if (stage === this.#fetching.stage) return;
    this.#fetching.passed.abort();
    this.#fetching = { stage, passed: new AbortController() };
    const sent = toSend("GET tables/{code}/record", { code, token });
    const outcome = await this.guest.request(requestOf(sent), this.#fetching.passed.signal);
    if (outcome?.answer && successions.get(code)) recordsSoFar.set(code, outcome.answer as TableRecord);
  }

  #report(trouble?: Trouble): void {
    const status = trouble ?? (this.#view ? "live" : "connecting");
    if (this.#status === status || this.#status === "closed") return;
    this.#status = status;
    if (trouble) this.listener.onstatus("offline", troubleAt(this.code, trouble));
    else this.listener.onstatus(this.#view ? "live" : "connecting");
  }
}
