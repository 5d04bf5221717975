/** Whether two games with different ids are one evening. The twin of `grasshopper.history.likeness`. */

import { netPoints, scoringOf } from "../lib/rules";
import { range, sum } from "../pad/game/rules";
import { dayOf, type PlayedGame, rulesOf } from "./game";

/** Two real games share about a third of their cells, and a few early rounds are alike in any two. */
const ALIKE = 0.75;
const TELLING_CELLS = 12;
/** Of the games that share a mark. */
const MOST_COMPARED = 12;
const FIRST_ROUNDS = 4;

export interface Seated {
  game: PlayedGame;
  /** By seat, anything that is equal for the same person. */
  people: string[];
}

/** Not the points, so that an evening is known again when it was written under another scoring. */
const outcomeOf = ({ bids, tricks }: PlayedGame["rounds"][number], seat: number) =>
  `${tricks[seat]}${bids[seat] === tricks[seat] ? "" : "-"}`;

const columnOf = (game: PlayedGame, seat: number) => game.rounds.map((round) => outcomeOf(round, seat));

function totalOf(game: PlayedGame, seat: number): number {
  const scoring = scoringOf(rulesOf(game));
  return game.start[seat] + sum(game.rounds.map(({ bids, tricks }) => netPoints(scoring, bids[seat], tricks[seat])));
}

/** Whether the game is long enough not to come out the same twice. */
export const isTelling = (game: PlayedGame) => game.rounds.length * game.players.length >= TELLING_CELLS;

export const areApart = (one: PlayedGame, other: PlayedGame) =>
  one.apart.includes(other.id) || other.apart.includes(one.id);

/** `same` if nothing that both sheets say differs. Either is no more than a reason to ask. */
export function likeness(one: Seated, other: Seated): "same" | "alike" | null {
  const [a, b] = [one.game, other.game];
  if ((a.played_at && b.played_at && dayOf(a) !== dayOf(b)) || areApart(a, b)) return null;
  const partners = one.people.map((each) => other.people.indexOf(each));
  const known = partners.filter((seat) => seat >= 0).length;
  if (2 * known < one.people.length) return null;
  // A name may be mistyped, so whoever is left over is paired in the order of the seats.
  const leftOver = range(other.people.length).filter((seat) => !partners.includes(seat));
  const pairs = partners
    .map((seat, own) => [own, seat < 0 ? (leftOver.shift() ?? -1) : seat])
    .filter(([, j]) => j >= 0);

  let [cells, agreeing, bidsAgree] = [0, 0, true];
  for (const [index, ours] of a.rounds.slice(0, b.rounds.length).entries()) {
    const theirs = b.rounds[index];
    for (const [i, j] of pairs) {
      cells++;
      agreeing += Number(outcomeOf(ours, i) === outcomeOf(theirs, j));
      bidsAgree &&= ours.bids[i] === null || theirs.bids[j] === null || ours.bids[i] === theirs.bids[j];
    }
  }
  const isWhole = known === one.people.length && known === other.people.length && a.rounds.length === b.rounds.length;
  const agrees = isWhole && cells > 0 && agreeing === cells && bidsAgree;
  if (agrees && pairs.every(([i, j]) => totalOf(a, i) === totalOf(b, j))) return "same";
  return cells >= TELLING_CELLS && agreeing >= ALIKE * cells ? "alike" : null;
}

/** A slip leaves the day, the first rounds, the other rounds or somebody's column as it was. */
function marksOf(game: PlayedGame): string[] {
  const columns = game.players.map((_, seat) => columnOf(game, seat));
  const together = (from: number, to?: number) => `${from} ${columns.map((each) => each.slice(from, to)).sort()}`;
  if (!isTelling(game)) return [together(0)];
  return [
    together(0, FIRST_ROUNDS),
    together(FIRST_ROUNDS),
    ...columns.map(String),
    ...(game.played_at ? [`${dayOf(game)}`] : []),
  ];
}

/** The few pairs that are worth comparing, each with the earlier in the list first. */
export function candidates(games: Seated[]): [Seated, Seated][] {
  const marked = new Map<string, Seated[]>();
  return games.flatMap((each) => {
    const earlier = new Set<Seated>();
    for (const mark of marksOf(each.game)) {
      const others = marked.get(mark) ?? [];
      for (const other of others) if (other !== each) earlier.add(other);
      marked.set(mark, [...others.slice(1 - MOST_COMPARED), each]);
    }
    return [...earlier].map((other): [Seated, Seated] => [other, each]);
  });
}
