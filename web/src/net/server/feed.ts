/** Follows a table on the server: by WebSocket while that works, and by polling while it reconnects. */

import { pause, poll } from "../../lib/platform/polling.svelte";
import { request } from "../api";
import { ApiError, type Status, type TableFeed, type TableListener } from "../backend";
import type { NewMove, TableView } from "../types";
import { type MoveOutcome, TableSocket } from "./socket";

const TICK_MS = 1000;
const POLL_TIMEOUT_MS = 6000;
const MAX_BACKOFF_MS = 30_000;
/** An older view has usually been overtaken on its way. This many in a row mean that a backup was restored. */
const MAX_STALE_VIEWS = 8;
/** By HTTP status. */
const FINAL_STATUS: Record<number, Status | undefined> = { 401: "refused", 404: "gone", 410: "gone" };

export class ServerFeed implements TableFeed {
  readonly #closing = new AbortController();
  #socket: TableSocket | null = null;
  #failedSockets = 0;
  #reconnectAt = 0;
  #polling = false;
  #status: Status = "connecting";
  #view: TableView | null = null;
  #staleViews = 0;

  constructor(
    private readonly code: string,
    private readonly token: string | null,
    private readonly listener: TableListener,
  ) {
    const { signal } = this.#closing;
    for (const event of ["pageshow", "online", "offline"]) addEventListener(event, () => this.#resync(), { signal });
    document.addEventListener("visibilitychange", () => this.#onsight(), { signal });
    addEventListener("pagehide", () => this.#closeSocket(), { signal });
    this.#openSocket();
    void pause(TICK_MS).then(() => poll(() => this.#tick(), TICK_MS, signal));
  }

  /** By the socket, and without an answer there, by the route. The move's id is its idempotency key. */
  async move(move: NewMove): Promise<void> {
    if (this.#closed) return;
    let outcome = this.#socket?.works ? await this.#socket.move(move) : await this.#post(move);
    const movedOn = () => this.#view?.version !== move.version;
    for (let wait = 0; outcome === "unanswered"; wait = TICK_MS) {
      await pause(wait);
      if (this.#closed || movedOn()) return;
      outcome = await this.#post(move);
    }
    // A refusal may mean that the view is out of date.
    if (outcome !== "stored" || !movedOn()) await this.#poll();
    if (outcome !== "stored") throw outcome;
  }

  offer(view: TableView): void {
    // Who is away changes without a new revision, and there the socket's view is the fresher one.
    if (this.#socket?.works && view.revision === this.#view?.revision) this.#staleViews = 0;
    else this.#accept(view);
  }

  close(): void {
    this.#closing.abort();
    this.#closeSocket();
  }

  get #closed(): boolean {
    return this.#closing.signal.aborted;
  }

  async #post(move: NewMove): Promise<MoveOutcome> {
    try {
      const { code, token } = this;
      this.offer(await request("POST tables/{code}/moves", { code, token, body: move, key: String(move.id) }));
      return "stored";
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status) return error;
      this.#resync();
      return "unanswered";
    }
  }

  #tick(): void {
    if (!this.#socket && performance.now() >= this.#reconnectAt) this.#openSocket();
    if (!this.#socket?.works || this.#staleViews) void this.#poll();
  }

  #onsight(): void {
    this.#socket?.tellSight();
    if (!document.hidden) this.#resync();
  }

  /** Catch up at once, and test the socket: a locked phone loses it without a close event. */
  #resync(): void {
    if (this.#closed) return;
    this.#failedSockets = 0;
    if (this.#socket) this.#socket.ping();
    else this.#openSocket();
    void this.#poll();
  }

  #openSocket(): void {
    try {
      this.#socket = new TableSocket(this.code, this.token, {
        onview: (view) => {
          this.#failedSockets = 0;
          this.#report("live");
          this.#accept(view);
        },
        onlost: (refusal) => {
          this.#backOff();
          if (!refusal || !this.#endIfFinal(refusal)) void this.#poll();
        },
      });
    } catch {
      this.#backOff();
    }
  }

  #backOff(): void {
    this.#socket = null;
    // Exponential, with jitter, so that devices do not all return at once after a restart.
    const wait = Math.min(500 * 2 ** this.#failedSockets++, MAX_BACKOFF_MS) * (0.5 + Math.random() / 2);
    this.#reconnectAt = performance.now() + wait;
  }

  #closeSocket(): void {
    this.#socket?.close();
    this.#socket = null;
  }

  async #poll(): Promise<void> {
    if (this.#polling) return;
    this.#polling = true;
    try {
      const options = { code: this.code, token: this.token, signal: this.#closing.signal, timeoutMs: POLL_TIMEOUT_MS };
      const view = await request("GET tables/{code}", { ...options, query: { here: !document.hidden } });
      if (this.#status === "offline") this.#failedSockets = this.#reconnectAt = 0;
      this.#report(this.#socket?.works ? "live" : "polling");
      this.offer(view);
    } catch (error) {
      if (this.#closed || !(error instanceof ApiError) || this.#endIfFinal(error)) return;
      if (!this.#socket?.works) this.#report("offline", error);
    } finally {
      this.#polling = false;
    }
  }

  #accept(view: TableView): void {
    if (this.#closed) return;
    if (this.#view && view.revision < this.#view.revision && ++this.#staleViews < MAX_STALE_VIEWS) return;
    this.#staleViews = 0;
    if (JSON.stringify(view) === JSON.stringify(this.#view)) return;
    this.#view = view;
    this.listener.onview(view);
  }

  #report(status: Status, error?: ApiError): void {
    this.#status = status;
    this.listener.onstatus(status, error);
  }

  #endIfFinal(error: ApiError): boolean {
    const status = FINAL_STATUS[error.status];
    if (!status) return false;
    this.close();
    this.#report(status, error);
    return true;
  }
}
