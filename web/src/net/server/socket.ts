/** One WebSocket to a table, with a heartbeat. It does not reconnect. */

import { language } from "../../lib/platform/i18n.svelte";
import { ApiError } from "../backend";
import type { NewMove, Schemas, TableView } from "../types";
import { apiUrl } from "./http";

const HELLO_TIMEOUT_MS = 8000;
const PING_AFTER_MS = 10_000;
const PONG_TIMEOUT_MS = 4000;
const MOVE_TIMEOUT_MS = 2000;
/** The server refuses a socket by closing it with this plus an HTTP status. */
const CLOSE_CODE_BASE = 4000;

export type MoveOutcome = "stored" | "unanswered" | ApiError;

interface SocketListener {
  onview(view: TableView): void;
  /** The socket closed or fell silent. Not called after `close()`. */
  onlost(refusal?: ApiError): void;
}

export class TableSocket {
  /** Whether a view has come over it. */
  works = false;
  readonly #socket: WebSocket;
  #error: Schemas["ErrorDetail"] = { code: "", message: "" };
  readonly #pendingMoves = new Set<{ id: NewMove["id"]; settle(outcome: MoveOutcome): void }>();
  #isOpen = false;
  #awaitsAnswer = false;
  /** Runs until the next ping, or while an answer is awaited, until the socket counts as lost. */
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    code: string,
    token: string | null,
    private readonly listener: SocketListener,
  ) {
    this.#socket = new WebSocket(apiUrl(`tables/${encodeURIComponent(code)}/live`).href.replace(/^http/, "ws"));
    this.#socket.onopen = () => {
      this.#isOpen = true;
      this.#send({ token, hidden: document.hidden });
    };
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = ({ code }) => {
      const status = code - CLOSE_CODE_BASE;
      this.#lose(status > 0 ? new ApiError(status, this.#error.code, this.#error.message) : undefined);
    };
    this.#expectAnswer(HELLO_TIMEOUT_MS);
  }

  /** Whoever is not looking gets a notification. */
  tellSight(): void {
    if (this.#isOpen) this.#send({ hidden: document.hidden });
  }

  ping(): void {
    if (this.#awaitsAnswer) return;
    this.#expectAnswer(PONG_TIMEOUT_MS);
    this.#send({ ping: true });
  }

  /** A move that is `unanswered` may or may not have been made. */
  move(move: NewMove): Promise<MoveOutcome> {
    return new Promise((resolve) => {
      const settle = (outcome: MoveOutcome) => {
        clearTimeout(timeout);
        this.#pendingMoves.delete(pending);
        resolve(outcome);
      };
      const pending = { id: move.id, settle };
      const timeout = setTimeout(settle, MOVE_TIMEOUT_MS, "unanswered");
      this.#pendingMoves.add(pending);
      this.#expectAnswer(PONG_TIMEOUT_MS);
      this.#send({ move, language: language() });
    });
  }

  close(): void {
    clearTimeout(this.#timer);
    for (const { settle } of this.#pendingMoves) settle("unanswered");
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }

  #send(message: object): void {
    this.#socket.send(JSON.stringify(message));
  }

  #receive({ view, moved, error }: Schemas["LiveMessage"]): void {
    this.#awaitsAnswer = false;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.ping(), PING_AFTER_MS);
    if (error) this.#error = error;
    if (view) {
      this.works = true;
      this.listener.onview(view);
    }
    for (const { id, settle } of this.#pendingMoves) {
      if (id !== moved?.id) continue;
      settle(moved.error ? new ApiError(moved.status ?? 500, moved.error.code, moved.error.message) : "stored");
    }
  }

  #expectAnswer(timeoutMs: number): void {
    if (this.#awaitsAnswer) return;
    this.#awaitsAnswer = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), timeoutMs);
  }

  #lose(refusal?: ApiError): void {
    this.close();
    this.listener.onlost(refusal);
  }
}
