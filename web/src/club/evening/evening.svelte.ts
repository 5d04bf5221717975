/** Following a club evening. */

import { finishedAt } from "../../history/tables";
import { language, t } from "../../lib/platform/i18n.svelte";
import { usePolling } from "../../lib/platform/polling.svelte";
import { go } from "../../lib/platform/router.svelte";
import { messageOf } from "../../lib/ui/task.svelte";
import { request } from "../../net/api";
import { storedGame } from "../../net/games";
import { tokensFor } from "../../net/seats";
import { asMember, refresh } from "../clubs";
import { knownClubs } from "../store";
import type { EveningView } from "../types";

const PROJECTOR_POLL_MS = 1500;

export class Evening {
  view = $state.raw<EveningView>();
  problem = $state("");

  /** Create it while a component is being set up. With the projector's token, it needs no member. */
  constructor(
    readonly club: string,
    private readonly id: string,
    private readonly projector?: string,
  ) {
    usePolling(() => this.#load(), projector ? PROJECTOR_POLL_MS : undefined);
  }

  /** What every request about it needs. */
  get asker() {
    return { ...asMember(this.club), ...(this.projector && { token: this.projector }), evening: this.id };
  }

  async #load(): Promise<void> {
    if (this.view?.finished) return;
    try {
      const before = this.view;
      this.view = await request("GET clubs/{club}/evenings/{evening}", this.asker);
      // New tables bring new seats. Until those are stored, the next look tries again.
      const isNews = this.view.finished || before?.tables.length !== this.view.tables.length;
      if (!this.projector && (this.problem || isNews)) await refresh(this.club);
      this.problem = "";
    } catch (error) {
      this.problem = messageOf(error);
    }
  }

  async show(changed: Promise<EveningView>): Promise<void> {
    this.view = await changed;
    await refresh(this.club);
  }

  async callOff(): Promise<void> {
    await request("DELETE clubs/{club}/evenings/{evening}", this.asker);
    await this.#load();
  }
}

const isNewHere = (code: string) => tokensFor(code).length > 0 && !storedGame(code) && !finishedAt(code);

/** An evening's table where this device has a seat and has not been yet. Reactive. */
export const newEveningTable = () =>
  knownClubs()
    .flatMap((club) => club.tables)
    .find((table) => table.evening && table.yours && isNewHere(table.code));

/** The tables to which this tab has been sent, so that the back button is no trap. */
const sentTo = new Set<string>();

/** Takes the phone to its table. Call this while a component is being set up. */
export function useEveningSeat(ready = () => true): void {
  $effect(() => {
    const code = newEveningTable()?.code;
    if (!code || sentTo.has(code) || !ready()) return;
    sentTo.add(code);
    go(`/t/${code}`);
  });
}

export const scoreOf = (score: number) =>
  score
    .toLocaleString(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay: "exceptZero" })
    .replace("-", "−");

/** The standings as `Ranking` takes them. */
export const rankingOf = ({ standings }: EveningView) =>
  standings.map(({ member, name, place, left, games, score }) => ({
    member,
    name,
    place: place ?? null,
    note: left ? t("evening-left") : undefined,
    figures: [games, games ? scoreOf(score) : "–"],
  }));
export const rankingColumns = () => [t("season-column-games"), t("ui-points")];

export const stageOf = ({ called_off, finished, game, games }: EveningView) =>
  called_off ? t("evening-called-off") : finished ? t("evening-over") : t("evening-game-of", { game, games });
export const whyNoStandings = ({ finished }: EveningView) => t(finished ? "evening-no-game" : "evening-no-standings");

/** Those of the game in play, or of the last. */
export const presentTables = (view: EveningView) =>
  view.tables.filter((table) => table.game === view.tables.at(-1)?.game);
export const hasStandings = (view: EveningView) => view.standings.some((each) => each.games > 0);
