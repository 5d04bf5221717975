/** Sending a game's cards to somebody, and playing those that somebody has sent. */

import { noteTried, playDay } from "../coach/days";
import { recordOf } from "../coach/reviews";
import { isSamePerson, presentName } from "../history/family.svelte";
import { rulesOf, type ScreenGame } from "../history/game";
import { challenges, days, type Rival, sentResults, union } from "../history/shelves";
import { finishedAt } from "../history/tables";
import { today } from "../lib/platform/today";
import { netPoints, type Rules, scoringOf } from "../lib/rules";
import { request } from "../net/api";
import { gamesInPlay } from "../net/games";
import { create } from "../net/keys";
import { saveTicket } from "../net/tables";
import type { Schemas } from "../net/types";

export type Invitation = Schemas["ShownChallenge"];
export type Line = Schemas["Line"];
type Rounds = { bids: (number | null)[]; tricks: (number | null)[] }[];

export const totalOf = (lines: Line[]) => lines.reduce((sum, line) => sum + line.points, 0);

const linesOf = (rounds: Rounds, seat: number, rules: Rules): Line[] =>
  rounds.map(({ bids, tricks }) => ({
    bid: bids[seat] ?? 0,
    tricks: tricks[seat] ?? 0,
    points: netPoints(scoringOf(rules), bids[seat], tricks[seat]),
  }));

/** One person against bots. Other tables may still be playing an evening's cards. */
export const canBeSent = ({ table: { seats, kind }, bots, rounds }: ScreenGame) =>
  seats.length === 1 && kind !== "evening" && !!rounds.length && !!bots?.every((bot, seat) => bot || seat === seats[0]);

/** By a hint, a take-back, a stand-in, or knowing the cards. */
function wasHelped({ table: { code, kind, seats, hinted, practice, caveats }, bots }: ScreenGame): boolean {
  const knewCards = kind === "challenge" ? challenges.get(code)?.again : practice || days.get(code)?.secondTry;
  return !!(knewCards || hinted?.length || bots?.[seats[0]] || caveats?.includes("substitute"));
}

export const senderOf = ({ players, table }: ScreenGame) =>
  presentName(challenges.get(table.code)?.player ?? players[table.seats[0]]);

export const resultOf = (game: ScreenGame): Rival => ({
  name: senderOf(game),
  lines: linesOf(game.rounds, game.table.seats[0], rulesOf(game)),
  helped: wasHelped(game),
});

export const resultIn = ({ sender, lines, helped }: Invitation): Rival => ({ name: sender, lines, helped });

export const isSameResult = (one: Rival, other: Rival) =>
  isSamePerson(one.name, other.name) && JSON.stringify(one.lines) === JSON.stringify(other.lines);

/** Whoever had no name at the table gives one as `player`. */
export async function challengeFrom(game: ScreenGame, player = senderOf(game)): Promise<Invitation> {
  const { code, seats } = game.table;
  const [record, day] = [await recordOf(code), days.get(code)?.day];
  const body = { record, seat: seats[0], name: player, helped: wasHelped(game), day };
  const made = await request("POST challenges", { body });
  // So that an answer to it finds this game.
  challenges.set(code, { ...challenges.get(code), cards: made.cards, player: made.sender });
  if (day) noteTried(day, made.sender);
  return made;
}

/** The codes of this device's tables with these cards. Reactive, as are the next four. */
const tablesWith = (cards: string, day: string | null) => [
  ...challenges.keys().filter((code) => challenges.get(code)?.cards === cards),
  ...days.keys().filter((code) => days.get(code)?.day === day),
];

const hasPlayedAt = (code: string, name: string, seated?: string) =>
  [challenges.get(code)?.player, seated].some((each) => each && isSamePerson(each, name));

/** This person's finished games with these cards, the earliest first. */
export const gamesWith = (cards: string, day: string | null, name: string) =>
  tablesWith(cards, day)
    .flatMap((code) => finishedAt(code) ?? [])
    .filter(({ players, table }) => hasPlayedAt(table.code, name, players[table.seats[0]]))
    .sort((one, other) => one.table.endedAt.localeCompare(other.table.endedAt));

/** The table at which this person has had these cards: their first, or else one to go on with. */
export function attemptAt({ cards, day }: Invitation, name: string): string | undefined {
  const codes = tablesWith(cards, day);
  const inPlay = gamesInPlay().find(
    ({ code, players, seats }) => codes.includes(code) && hasPlayedAt(code, name, players[seats[0]]),
  );
  return gamesWith(cards, day, name)[0]?.table.code ?? inPlay?.code;
}

/** Everybody else's results with this game's cards, from links and from this device. The challenger's is first, then the latest. */
export function rivalsOf(game: ScreenGame): Rival[] {
  const { cards, rival } = challenges.get(game.table.code) ?? {};
  if (!cards) return [];
  const own = gamesWith(cards, null, senderOf(game)).map(resultOf);
  const here = tablesWith(cards, null).flatMap((code) => finishedAt(code) ?? []);
  const all = [rival ?? [], [...(sentResults.get(cards) ?? [])].reverse(), here.map(resultOf)].flat();
  return all.filter((each, at) => ![...own, ...all.slice(0, at)].some((other) => isSameResult(each, other)));
}

/** Keeps a link's result. `code` may be a daily deal's, which then learns of the challenge. */
export function keepResult(invitation: Invitation, code?: string): void {
  const [{ cards }, result] = [invitation, resultIn(invitation)];
  sentResults.set(cards, union(sentResults.get(cards) ?? [], [result]));
  if (code && !challenges.get(code)) challenges.set(code, { cards, rival: result });
}

/** A daily deal that is still to be played here is played as that, so that the link spoils nothing. */
export const isOpenDay = (day: string | null): day is string => day !== null && day >= today();

/** Gives the table's code. */
export async function takeChallenge(invitation: Invitation, player: string): Promise<string> {
  const { text, cards, day } = invitation;
  const again = !!attemptAt(invitation, player) || tablesWith(cards, day).some((code) => hasPlayedAt(code, player));
  const code = isOpenDay(day)
    ? await playDay({ day, champion: null }, player)
    : saveTicket(await create("POST challenges/play", { body: { text, name: player } }));
  challenges.set(code, { cards, player, again, rival: resultIn(invitation) });
  return code;
}
