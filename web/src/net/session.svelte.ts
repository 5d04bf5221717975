/** This device at one table: a connection for each seat that it holds, or a spectator's if it holds none. */

import { untrack } from "svelte";
import { dropToken, finishedAt, keepFinished, seatTokens } from "../history/tables";
import { poll } from "../lib/platform/polling.svelte";
import { keeping, noteWorthKeeping } from "../offline/keeping.svelte";
import { Connection } from "./connection.svelte";
import { removeGame, saveGame, storedGame } from "./games";
import { type Relayed, relayed } from "./relay/tables";
import { removeSeat, saveSeat, tokensFor } from "./seats";
import type { SeatView, TableRecord, TableView } from "./types";

/** A connection whose seat is known. */
export type Seated = Connection & { token: string; view: TableView & { seat: number } };

const isSeated = (connection: Connection): connection is Seated => typeof connection.view?.seat === "number";

const RECORD_RETRY_MS = 5000;
const LOSS_BY_ERROR_CODE: Record<string, TableSession["seatLost"]> = {
  "table-link-replaced": "replaced",
  "table-seat-removed": "removed",
};

export class TableSession {
  #connections = $state.raw<Connection[]>([]);
  readonly #relayed: Relayed | null;
  #closed = false;
  #savedRevision = "";
  #fetchingRecord = false;
  readonly #leaving = new Set<string>();
  /** Why one of this device's tokens has stopped working, until a screen has shown it. */
  seatLost = $state<"replaced" | "removed" | "unknown" | null>(null);

  /** The seats held here, in the order of the table. */
  readonly seats = $derived(this.#connections.filter(isSeated).sort((one, other) => one.view.seat - other.view.seat));
  /** The connection that has the newest view. */
  readonly newest = $derived(
    this.#connections.reduce<Connection | undefined>(
      (best, each) => (!best || (each.view?.revision ?? -1) > (best.view?.revision ?? -1) ? each : best),
      undefined,
    ),
  );
  readonly view = $derived(this.newest?.view ?? null);
  readonly host = $derived(this.seats.find(({ view }) => view.seats[view.seat].host));
  readonly shared = $derived(this.#connections.length > 1);
  readonly gone = $derived(this.#connections.some(({ status }) => status === "gone"));
  /** The table is gone because its stored game cannot be read. */
  readonly damage = $derived(this.#connections.find(({ error }) => error?.status === 410)?.error?.message);
  /** Why the table cannot be reached just now, if it cannot. */
  readonly offlineMessage = $derived(this.#connections.find(({ status }) => status === "offline")?.error?.message);

  /** Create it while a component is being set up: it closes with that component. */
  constructor(
    readonly code: string,
    { watch = false } = {},
  ) {
    this.#relayed = relayed.get(code);
    $effect(() => {
      untrack(() => this.#restoreSeats());
      const tokens = watch ? [] : seatTokens(code);
      untrack(() => this.#connect(tokens.length ? tokens : [null]));
    });
    $effect(() => () => this.close());
  }

  close(): void {
    this.#closed = true;
    for (const connection of this.#connections) connection.close();
  }

  /** This device's connection to that player's seat, if it holds it. */
  own(player: SeatView): Seated | undefined {
    return this.seats.find(({ view }) => view.seats[view.seat].id === player.id);
  }

  #connect(tokens: (string | null)[]): void {
    const before = new Map(this.#connections.map((each) => [each.token, each]));
    if (this.#closed || (before.size === tokens.length && tokens.every((token) => before.has(token)))) return;
    for (const [token, connection] of before) if (!tokens.includes(token)) connection.close();
    this.#connections = tokens.map(
      (token) => before.get(token) ?? new Connection(this.code, token, (changed) => this.#onchange(changed)),
    );
  }

  /** The browser has cleared its storage under an open table, whose seats this page still knows. */
  #restoreSeats(): void {
    if (!this.#savedRevision || this.#closed || keeping.get("since") !== null) return;
    if (this.#relayed) relayed.set(this.code, this.#relayed);
    for (const { token } of this.seats) saveSeat(this.code, token);
    noteWorthKeeping();
    this.#savedRevision = "";
    this.#save();
  }

  #onchange({ token, status, view, error }: Connection): void {
    if (token === null || status === "gone") return;
    this.#restoreSeats();
    if (status === "refused") {
      if (!this.#leaving.has(token)) this.seatLost = LOSS_BY_ERROR_CODE[error?.code ?? ""] ?? "unknown";
      this.dropSeat(token);
    } else if (view) {
      const follows = view.seat !== null && !view.seats[view.seat].left;
      if (follows && view.rematch && !storedGame(view.rematch) && !finishedAt(view.rematch))
        saveSeat(view.rematch, token);
      this.#save();
    }
  }

  /** Drop a seat from this device. A finished game stays in its list. */
  dropSeat(token: string): void {
    removeSeat(this.code, token);
    dropToken(this.code, token);
    if (!tokensFor(this.code).length && storedGame(this.code)?.phase !== "finished") removeGame(this.code);
  }

  /** Says whether this device still has a seat. */
  async leaveLobby(seat: Seated): Promise<boolean> {
    const { token, view } = seat;
    // The socket may report the revoked token before the answer comes.
    this.#leaving.add(token);
    try {
      await seat.send("DELETE tables/{code}/players/{player}", { player: view.seats[view.seat].id });
    } finally {
      this.#leaving.delete(token);
    }
    seat.close();
    this.dropSeat(token);
    return tokensFor(this.code).length > 0;
  }

  #save(): void {
    const { view } = this;
    const seats = this.seats.map((each) => each.view.seat);
    if (!view || this.#savedRevision === `${view.revision} ${seats}`) return;
    this.#savedRevision = `${view.revision} ${seats}`;
    const saving = view.phase === "finished" ? keepFinished(view, seats) : saveGame(view, seats);
    // An evening's record is shut while other tables play the same cards, and the club keeps it.
    if (view.kind === "evening") return;
    if (view.phase !== "finished" || finishedAt(this.code)?.table.recorded || this.#fetchingRecord) return;
    this.#fetchingRecord = true;
    // The record may arrive before the game is in the history, which would look as if it had been deleted.
    const fetched = () =>
      Promise.all([this.record(), saving]).then(
        ([record]) => (finishedAt(this.code) ? keepFinished(view, seats, record) : undefined),
        () => false,
      );
    void poll(async () => this.#closed || this.gone || (await fetched()) !== false, RECORD_RETRY_MS);
  }

  record(): Promise<TableRecord> {
    return this.#connections[0].send("GET tables/{code}/record");
  }
}
