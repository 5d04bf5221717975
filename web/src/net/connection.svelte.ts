/** One seat's line to a table: a WebSocket while that works, and polling whenever it does not. */

import { ApiError, apiUrl, type RequestOptions, request } from "./api";
import { tablePath } from "./tables";
import type { Move, Schemas, TableView } from "./types";

const TICK_MS = 1000;
const PING_AFTER_MS = 10_000;
const PONG_WITHIN_MS = 4000;
const HELLO_WITHIN_MS = 8000;
const POLL_WITHIN_MS = 6000;
const LONGEST_BACKOFF_MS = 30_000;
/** So many older answers in a row are no stragglers: the server was restored from a backup. */
const OLDER_ANSWERS_BELIEVED = 8;

/** `refused`: the token no longer opens a seat. `gone`: there is no such table. Both are final. */
export type Status = "connecting" | "live" | "polling" | "offline" | "refused" | "gone";
const FINAL: Record<number, Status | undefined> = { 401: "refused", 404: "gone" };

/** Plain http has no `crypto.randomUUID`. */
const randomId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export class Connection {
  view = $state.raw<TableView | null>(null);
  status = $state<Status>("connecting");
  /** Why the server cannot be reached just now, in words to show. */
  offlineMessage = $state("");
  /** The code of the server's last error, such as `table-link-replaced`. */
  errorCode = "";
  /** When `view` arrived, by `performance.now()`. */
  receivedAt = 0;

  readonly #id = randomId();
  readonly #closing = new AbortController();
  readonly #ticker = setInterval(() => this.#tick(), TICK_MS);
  #socket: WebSocket | null = null;
  #socketWorks = false;
  #heardAt = 0;
  #answerDueAt = Infinity;
  #failedSockets = 0;
  #reconnectAt = 0;
  #polling = false;
  #olderAnswers = 0;

  constructor(
    readonly code: string,
    readonly token: string | null,
    private readonly onchange: (connection: Connection) => void = () => {},
  ) {
    const { signal } = this.#closing;
    for (const event of ["pageshow", "online", "offline"]) addEventListener(event, () => this.wake(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), { signal });
    addEventListener("pagehide", () => this.#dropSocket(), { signal });
    this.#openSocket();
  }

  close(): void {
    this.#closing.abort();
    clearInterval(this.#ticker);
    this.#dropSocket();
  }

  /** Catch up at once, and find out whether the socket still lives: a locked phone's dies without a word. */
  wake(): void {
    if (this.#closing.signal.aborted) return;
    this.#failedSockets = 0;
    if (this.#socketWorks) this.#ping();
    else if (!this.#socket) this.#openSocket();
    void this.#poll();
  }

  /** A request about this table, as this seat. A view in the answer is taken in. */
  async send<T = TableView>(method: Parameters<typeof request>[0], rest = "", body?: RequestOptions["body"]) {
    const answer = await request<T>(method, tablePath(this.code, rest), { token: this.token, body });
    const view = answer as Partial<TableView> | undefined;
    if (view?.revision !== undefined && view.code === this.code) this.#acceptAnswer(view as TableView);
    return answer;
  }

  /** Sends the move until the server has answered, always under the same id, so that it is made only once. */
  async move(move: Move, version: number): Promise<void> {
    const body: Schemas["NewMove"] = { id: `${this.#id}-${version}-${move}`, version, move };
    while (!this.#closing.signal.aborted) {
      try {
        await this.send("POST", "/moves", body);
        return;
      } catch (error) {
        const lost = error instanceof ApiError && error.status === 0;
        if (lost) this.wake();
        else {
          await this.#poll();
          throw error;
        }
      }
      await pause(TICK_MS);
      if (this.view?.version !== version) return;
    }
  }

  #tick(): void {
    const now = performance.now();
    if (now > this.#answerDueAt) this.#socketFailed();
    if (!this.#socket && now >= this.#reconnectAt) this.#openSocket();
    if (this.#socketWorks && now - this.#heardAt > PING_AFTER_MS) this.#ping();
    if (!this.#socketWorks || this.#olderAnswers) void this.#poll();
  }

  #openSocket(): void {
    const url = apiUrl(tablePath(this.code, "/live")).href.replace(/^http/, "ws");
    try {
      this.#socket = new WebSocket(url);
    } catch {
      this.#socketFailed();
      return;
    }
    const socket = this.#socket;
    this.#answerDueAt = performance.now() + HELLO_WITHIN_MS;
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token }));
    socket.onmessage = ({ data }) => this.#heard(JSON.parse(data));
    socket.onclose = ({ code }) => {
      const status = FINAL[code - 4000];
      if (status) return this.#end(status);
      this.#socketFailed();
      void this.#poll();
    };
  }

  #heard({ view, error }: Schemas["LiveMessage"]): void {
    this.#heardAt = performance.now();
    this.#answerDueAt = Infinity;
    if (error) this.errorCode = error.code;
    if (!view) return;
    this.#socketWorks = true;
    this.#failedSockets = 0;
    this.status = "live";
    this.#accept(view);
  }

  #ping(): void {
    if (this.#answerDueAt < Infinity) return;
    this.#answerDueAt = performance.now() + PONG_WITHIN_MS;
    this.#socket?.send(JSON.stringify({ ping: true }));
  }

  #socketFailed(): void {
    this.#dropSocket();
    // The jitter spreads a school class's return after a restart.
    const backoff = Math.min(500 * 2 ** this.#failedSockets++, LONGEST_BACKOFF_MS) * (0.5 + Math.random() / 2);
    this.#reconnectAt = performance.now() + backoff;
  }

  #dropSocket(): void {
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#socketWorks = false;
    this.#answerDueAt = Infinity;
  }

  async #poll(): Promise<void> {
    if (this.#polling) return;
    this.#polling = true;
    const { signal } = this.#closing;
    try {
      const options = { token: this.token, signal, timeoutMs: POLL_WITHIN_MS };
      const view = await request<TableView>("GET", tablePath(this.code, "?here=true"), options);
      if (this.status === "offline") this.#failedSockets = this.#reconnectAt = 0;
      this.status = this.#socketWorks ? "live" : "polling";
      this.#acceptAnswer(view);
    } catch (error) {
      if (signal.aborted || !(error instanceof ApiError)) return;
      this.errorCode = error.code;
      const status = FINAL[error.status];
      if (status) this.#end(status);
      else if (!this.#socketWorks) {
        this.status = "offline";
        this.offlineMessage = error.message;
      }
    } finally {
      this.#polling = false;
    }
  }

  /** At equal revisions, a working socket knows better who is away than an answer that was under way. */
  #acceptAnswer(view: TableView): void {
    if (this.#socketWorks && view.revision === this.view?.revision) this.#olderAnswers = 0;
    else this.#accept(view);
  }

  #accept(view: TableView): void {
    if (this.#closing.signal.aborted) return;
    if (this.view && view.revision < this.view.revision && ++this.#olderAnswers < OLDER_ANSWERS_BELIEVED) return;
    this.#olderAnswers = 0;
    if (JSON.stringify(view) === JSON.stringify(this.view)) return;
    this.receivedAt = performance.now();
    this.view = view;
    this.onchange(this);
  }

  #end(status: Status): void {
    this.close();
    this.status = status;
    this.onchange(this);
  }
}
