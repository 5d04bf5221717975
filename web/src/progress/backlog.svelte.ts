/** Has the coach review one game after another. It goes on when the page is left, for as long as the app is open. */

import { saveMistakes } from "../coach/mistakes";
import { recordOf, sendRecord } from "../coach/reviews";
import type { Puzzle, ReviewedGame } from "../coach/types";
import { poll } from "../lib/platform/polling.svelte";
import { route } from "../lib/platform/router.svelte";
import { Task } from "../lib/ui/task.svelte";
import { request } from "../net/api";
import { ApiError } from "../net/backend";
import { isOnDevice } from "../net/device/status.svelte";
import type { OwnGame } from "./games";
import { keyOf, saveTally, type Tally, talliesOf } from "./tallies";

/** One engine moves the bots and answers these requests, so they wait until the table is left. */
const whilePlayingHere = () => poll(async () => !(route.name === "t" && isOnDevice(route.params[0] ?? "")));

class Backlog {
  readonly task = new Task();
  /** The games still to do, the present one first. */
  waiting = $state.raw<OwnGame[]>([]);
  /** How much of the present one is done, from 0 to 1. */
  share = $state(0);
  /** In the server's queue. */
  place = $state(0);
  /** The keys of games whose record could not be had or read. */
  unavailable = $state.raw<string[]>([]);
  /** While a server and a device have different judges, this keeps a game from being done over and over. */
  readonly #done = new Set<string>();

  /** Games without a tally go first, and then those of another judge. */
  take(games: OwnGame[], judge: string): void {
    const tallies = talliesOf(games);
    const missing = games.filter((_, at) => !tallies[at]);
    const stale = games.filter((own, at) => tallies[at] && tallies[at].judge !== judge && !this.#done.has(keyOf(own)));
    this.waiting = [...missing, ...stale].filter((own) => !this.unavailable.includes(keyOf(own)));
    void this.task.run(() => this.#workThrough());
  }

  async #workThrough(): Promise<void> {
    while (this.waiting.length) {
      const [own] = this.waiting;
      this.share = this.place = 0;
      const tally = await this.#review(own);
      this.waiting = this.waiting.filter((each) => keyOf(each) !== keyOf(own));
      this.#done.add(keyOf(own));
      if (tally) saveTally(own, tally);
      else this.unavailable = [...this.unavailable, keyOf(own)];
    }
  }

  async #review({ game, seat }: OwnGame): Promise<Tally | null> {
    await whilePlayingHere();
    const opened = await open(game.table.code);
    if (!opened) return null;
    const whose = { review_id: opened.id, seat };
    const puzzles: Puzzle[] = [];
    let known = 0;
    await poll(async () => {
      await whilePlayingHere();
      const query = { known };
      const { rounds, place, complete } = await request("GET reviews/{review_id}/seats/{seat}", { ...whose, query });
      puzzles.push(...rounds.flatMap((round) => round.puzzles));
      known += rounds.length;
      [this.share, this.place] = [known / opened.tricks.length, place];
      return complete;
    });
    saveMistakes(puzzles, game.players[seat]);
    return request("GET reviews/{review_id}/seats/{seat}/tally", whose);
  }
}

/** Null where the trouble is this game's alone, so that it holds up no other. */
async function open(code: string): Promise<ReviewedGame | null> {
  const body = await recordOf(code).catch(() => null);
  if (!body) return null;
  return sendRecord(body).catch((error) =>
    error instanceof ApiError && [400, 413, 422].includes(error.status) ? null : Promise.reject(error),
  );
}

export const backlog = new Backlog();
