/** Which of this browser's finished games show how somebody plays unaided. */

import { whoIs } from "../history/family.svelte";
import { rulesOf, type ScreenGame } from "../history/game";
import { days } from "../history/shelves";
import { finishedGames } from "../history/tables";
import { scoringOf } from "../lib/rules";

export const REASONS = [
  "hints",
  "challenge",
  "practice",
  "substitute",
  "maybe-hints",
  "scoring",
  "unavailable",
] as const;
export type Reason = (typeof REASONS)[number];

export interface OwnGame {
  game: ScreenGame;
  seat: number;
}

/** One person's, under any of their names, the latest first. Reactive. */
export function gamesOf(name: string): OwnGame[] {
  const person = whoIs(name);
  return finishedGames()
    .filter(({ rounds }) => rounds.length)
    .flatMap((game) => game.table.seats.map((seat) => ({ game, seat })))
    .filter(({ game, seat }) => whoIs(game.players[seat]) === person);
}

export function whyLeftOut({ game, seat }: OwnGame): Reason | null {
  const { hinted, kind, practice, code, caveats } = game.table;
  if (hinted?.includes(seat)) return "hints";
  if (kind === "challenge") return "challenge";
  if (practice || days.get(code)?.secondTry) return "practice";
  if (caveats?.includes("substitute") || game.bots?.[seat]) return "substitute";
  // Hints are allowed in every game against bots, and earlier releases did not note who took one.
  return !hinted && (caveats?.includes("hints") ?? true) ? "maybe-hints" : null;
}

const RECENT_GAMES = 20;
const scoringIn = ({ game }: OwnGame) => JSON.stringify(scoringOf(rulesOf(game)));

/** Points of two scorings cannot be added up, so only the one counts that most of the recent games had. */
export function sortedOut(games: OwnGame[]): { counted: OwnGame[]; leftOut: Reason[] } {
  const unaided = games.filter((own) => !whyLeftOut(own));
  const recent = unaided.slice(0, RECENT_GAMES).map(scoringIn);
  const share = (scoring: string) => recent.filter((each) => each === scoring).length;
  const [usual] = [...recent].sort((one, other) => share(other) - share(one));
  return {
    counted: unaided.filter((own) => scoringIn(own) === usual),
    leftOut: games.flatMap((own) => whyLeftOut(own) ?? (scoringIn(own) === usual ? [] : "scoring")),
  };
}
