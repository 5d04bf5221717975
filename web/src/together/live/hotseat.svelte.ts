/** Which seat a device shows. On a shared device, a hand shows only after its owner has asked for it. */

import { claimHand, isUnclaimed } from "../../net/seats";
import type { Seated, TableSession } from "../../net/session.svelte";

export class HotSeat {
  #token = $state("");
  #opened = $state.raw<{ token: string; version: number; round: number } | null>(null);
  /** Whether the table has shown every move so far. */
  caughtUp = $state(false);

  /** Create it while a component is being set up. */
  constructor(private readonly session: TableSession) {
    // The table turns toward the next player only when the others have seen what was played.
    $effect(() => {
      if (this.caughtUp && this.due) this.#token = this.due.token;
    });
    $effect(() => {
      if (session.view?.paused) this.close();
    });
  }

  /** The seat held here that has to move. */
  get due(): Seated | undefined {
    const { seats, view: newest } = this.session;
    return seats.find(({ view }) => view.legal_moves.length && view.version === newest?.version);
  }

  get seat(): Seated | undefined {
    const { seats } = this.session;
    return seats.find(({ token }) => token === this.#token) ?? seats[0];
  }

  /** Who may lift the curtain now. Somebody left alone on the device need not wait for their turn. */
  get next(): Seated | undefined {
    return this.caughtUp && (!this.session.shared || this.due === this.seat) ? this.seat : undefined;
  }

  get handHidden(): boolean {
    if (!this.session.shared) return isUnclaimed(this.session.code);
    const { seat } = this;
    const opened = this.#opened;
    if (!seat || opened?.token !== seat.token) return true;
    // Whoever bids last and then leads keeps the device.
    const stillTheirs = seat.view.round === opened.round && [0, 1].includes(seat.view.version - opened.version);
    return !(stillTheirs && seat.view.legal_moves.length);
  }

  open(): void {
    if (!this.seat) return;
    if (!this.session.shared && this.handHidden) claimHand(this.session.code);
    const { token, view } = this.seat;
    this.#opened = { token, version: view.version, round: view.round };
  }

  close(): void {
    this.#opened = null;
  }
}
