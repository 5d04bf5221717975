/** Sending a game's cards to somebody, and playing those that somebody has sent. */

import { playDay, todayOf } from "../coach/days";
import { recordOf } from "../coach/reviews";
import { isSamePerson, presentName } from "../history/family.svelte";
import type { ScreenGame } from "../history/game";
import { challenges, days, triedCards } from "../history/shelves";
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

export const linesOf = (rounds: Rounds, seat: number, rules: Rules): Line[] =>
  rounds.map(({ bids, tricks }) => ({
    bid: bids[seat] ?? 0,
    tricks: tricks[seat] ?? 0,
    points: netPoints(scoringOf(rules), bids[seat], tricks[seat]),
  }));

/** One person against bots. Other tables may still be playing an evening's cards. */
export const canBeSent = ({ table: { seats, kind }, bots, rounds }: ScreenGame) =>
  seats.length === 1 && kind !== "evening" && !!rounds.length && !!bots?.every((bot, seat) => bot || seat === seats[0]);

/** By a hint, a take-back, a stand-in, or knowing the cards. */
export function wasHelped({ table: { code, kind, seats, hinted, practice, caveats }, bots }: ScreenGame): boolean {
  const knewCards = kind === "challenge" ? challenges.get(code)?.again : practice || days.get(code)?.secondTry;
  return !!(knewCards || hinted?.length || bots?.[seats[0]] || caveats?.includes("substitute"));
}

const hasTried = (cards: string, name: string) => !!triedCards.get(cards)?.some((each) => isSamePerson(each, name));

function noteTried(cards: string, name: string): void {
  if (!hasTried(cards, name)) triedCards.set(cards, [...(triedCards.get(cards) ?? []), name]);
}

export const senderOf = ({ players, table }: ScreenGame) =>
  challenges.get(table.code)?.signed ?? presentName(players[table.seats[0]]);

export async function challengeFrom(game: ScreenGame, signed?: string): Promise<Invitation> {
  const { code, seats } = game.table;
  const record = await recordOf(code);
  const about = { name: signed ?? senderOf(game), helped: wasHelped(game), day: days.get(code)?.day };
  const made = await request("POST challenges", { body: { record, seat: seats[0], ...about } });
  // So that an answer to it finds this game.
  challenges.set(code, { signed, ...challenges.get(code), cards: made.cards });
  noteTried(made.cards, game.players[seats[0]]);
  return made;
}

/** Whether the link was made from this very game. */
export const isFrom = ({ sender, lines, rules }: Invitation, game: ScreenGame) =>
  isSamePerson(sender, senderOf(game)) &&
  JSON.stringify(linesOf(game.rounds, game.table.seats[0], rules)) === JSON.stringify(lines);

/** Keeps a link's result with the table at which its cards were dealt before it came. */
export function keepResult(code: string, { cards, sender, lines, helped }: Invitation): void {
  const [kept, result] = [challenges.get(code), { name: sender, lines, helped }];
  const { rival, answers = [] } = kept ?? {};
  if (!kept) challenges.set(code, { cards, rival: result });
  else if (![rival, ...answers].some((each) => JSON.stringify(each) === JSON.stringify(result)))
    challenges.set(code, { ...kept, answers: [...answers, result] });
}

/** The table at which this person has had these cards: one to go on with, or else their first. Reactive. */
export function attemptAt({ cards, day }: Invitation, name: string): string | undefined {
  const codes = challenges.keys().filter((code) => challenges.get(code)?.cards === cards);
  const inPlay = gamesInPlay().find(
    (game) => codes.includes(game.code) && isSamePerson(game.players[game.seats[0]], name),
  );
  const [first] = codes
    .flatMap((code) => finishedAt(code) ?? [])
    .filter(({ players, table }) => isSamePerson(players[table.seats[0]], name))
    .sort((one, other) => one.table.endedAt.localeCompare(other.table.endedAt));
  return inPlay?.code ?? (day ? todayOf(name, day)?.code : undefined) ?? first?.table.code;
}

/** A daily deal that is still to be played here is played as that, so that the link spoils nothing. */
export const isOpenDay = (day: string | null): day is string => day !== null && day >= today();

/** Gives the table's code. */
export async function takeChallenge(invitation: Invitation, name: string): Promise<string> {
  const { text, cards, day, sender, lines, helped } = invitation;
  const again = hasTried(cards, name) || !!attemptAt(invitation, name);
  const code = isOpenDay(day)
    ? await playDay({ day, champion: null }, name)
    : saveTicket(await create("POST challenges/play", { body: { text, name } }));
  challenges.set(code, { cards, again, rival: { name: sender, lines, helped } });
  noteTried(cards, name);
  return code;
}
