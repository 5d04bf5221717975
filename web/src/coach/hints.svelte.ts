/** The hint for the position on screen. It goes away by itself when the table moves on. */

import { t } from "../lib/platform/i18n.svelte";
import { announce, toast } from "../lib/ui/notify.svelte";
import { showError } from "../lib/ui/task.svelte";
import { request } from "../net/api";
import type { Move, Schemas, TableView } from "../net/types";
import { moveName, percent, reasonText } from "./words";

/** The very first hint on a machine waits for the bots to be compiled. */
const TIMEOUT_MS = 300_000;

/** `inSight` is false while the hand is hidden, or the table is still showing earlier moves. */
type Source = () => { view: TableView; token?: string | null; inSight: boolean };

export class Hints {
  readonly #source: Source;
  #asked = $state.raw<{ position: string; hint: Schemas["Hint"] | null } | null>(null);

  constructor(source: Source) {
    this.#source = source;
  }

  get #position(): string {
    const { view } = this.#source();
    return [view.id, view.seat, view.version].join();
  }

  get #hint() {
    return this.open ? this.#asked?.hint : null;
  }

  /** Whether the host allows this seat hints. */
  get allowed(): boolean {
    const { view } = this.#source();
    return view.seat !== null && view.seats[view.seat].hints;
  }

  get possible(): boolean {
    const { view, inSight } = this.#source();
    return this.allowed && inSight && view.legal_moves.length > 0;
  }

  get open(): boolean {
    return this.possible && this.#asked?.position === this.#position;
  }

  /** Null while the coach is thinking. */
  get words(): { advice: string; reason: string } | null {
    if (!this.#hint) return null;
    const { best, reason } = this.#hint;
    const advice = typeof best === "number" ? t("hint-bid", { bid: best }) : t("hint-play", { card: moveName(best) });
    return { advice, reason: reasonText(reason) };
  }

  get suggested(): Move[] {
    return this.#hint ? [this.#hint.best] : [];
  }

  /** The chance of making each bid. */
  get bidNotes(): Record<number, string> {
    const bids = this.#hint?.options.filter((option) => typeof option.move === "number") ?? [];
    return Object.fromEntries(bids.map(({ move, chance }) => [move, percent(chance)]));
  }

  /** Whether another bid is made more often than the one advised. */
  get isBold(): boolean {
    const { options = [], best } = this.#hint ?? {};
    const advised = options.find(({ move }) => move === best)?.chance ?? 1;
    return options.some(({ chance }) => chance > advised + 0.005);
  }

  async toggle(): Promise<void> {
    if (!this.possible) return toast(t("hint-not-now"));
    const position = this.#position;
    const asked = this.open ? null : { position, hint: null };
    this.#asked = asked;
    if (!asked) return;
    const { view, token } = this.#source();
    try {
      const hint = await request("GET tables/{code}/hint", { code: view.code, token, timeoutMs: TIMEOUT_MS });
      if (this.#asked !== asked) return;
      this.#asked = { position, hint };
      const chances = Object.entries(this.bidNotes).map(([bid, chance]) => `${bid}: ${chance}`);
      const rest = chances.length ? `${t("hint-chances")} ${chances.join(", ")}` : "";
      if (this.words) announce(`${this.words.advice} ${this.words.reason} ${rest}`);
    } catch (error) {
      if (this.#asked !== asked || !this.open) return;
      this.#asked = null;
      showError(error);
    }
  }
}
