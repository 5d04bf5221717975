/** How much a host takes from its guests, before the operations' own rates. */

export const PACKET_BYTES = { toHost: 20_000, toGuest: 200_000 };
/** On one device: every seat, at a table and at its rematch. */
export const MAX_SEATS_HERE = 14;
/** With one token, or as spectators. Each costs the host a view for every move. */
export const MAX_ALIKE_FOLLOWERS = 16;
export const MAX_GUESTS = 400;

export type Rate = readonly [times: number, ms: number];
/** Each costs a key exchange. */
export const NEW_GUESTS: Rate = [20, 1000];
export const GREETINGS: Rate = [4, 1000];
export const MESSAGES: Rate = [300, 10_000];
/** A seat's pages together, or all who have no seat: a new key buys no new allowance. */
export const SHARED_MESSAGES: Rate = [600, 10_000];

/** A fixed window, as on the server. */
export class Allowance {
  #ends = 0;
  #used = 0;

  constructor(private readonly rate: Rate) {}

  take(): boolean {
    const [now, [times, ms]] = [performance.now(), this.rate];
    if (now >= this.#ends) [this.#ends, this.#used] = [now + ms, 0];
    return ++this.#used <= times;
  }
}
