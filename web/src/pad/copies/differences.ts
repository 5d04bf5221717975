/** What differs between two states of one game: for two copies of it, and for undo. */

import { isTyped } from "../../history/copies";
import { isSamePerson } from "../../history/family.svelte";
import { handsInWords, scoringTitle } from "../../lib/house/words";
import { signed, t } from "../../lib/platform/i18n.svelte";
import { dayOf } from "../days";
import { type Draft, isComplete, type PadGame, rulesOf } from "../game/game";
import { range } from "../game/rules";

export interface Difference {
  what: string;
  one: string;
  other: string;
}

const NOTHING = "–";

/** Each player's seat in both games, or -1: by name, and then whoever is left over in the order of the seats. */
function pairedSeats(one: PadGame, other: PadGame): [number, number][] {
  const free = new Set(range(other.players.length));
  const seats = one.players.map(() => -1);
  const ways = [(a: string, b: string) => a === b, isSamePerson, () => true];
  for (const isSame of ways) {
    for (const [seat, name] of one.players.entries()) {
      if (seats[seat] >= 0) continue;
      seats[seat] = [...free].find((each) => isSame(name, other.players[each])) ?? -1;
      free.delete(seats[seat]);
    }
  }
  return [...seats.entries(), ...[...free].map((seat): [number, number] => [-1, seat])];
}

/** The copy as it would replace ours. What a file does not say stays as it is here. */
export function completed(ours: PadGame, theirs: PadGame): PadGame {
  const dealer = pairedSeats(ours, theirs).find(([seat]) => seat === ours.firstDealer)?.[1] ?? 0;
  const keepsRules = isTyped(theirs) && theirs.lead === "bidder" && theirs.firstDealer === 0;
  return {
    ...theirs,
    ...(keepsRules && { lead: ours.lead, firstDealer: Math.max(dealer, 0) }),
    playedAt: theirs.playedAt ?? ours.playedAt,
  };
}

/** Bid and tricks, in words. */
function entryOf(round: Draft, seat: number): string {
  const [bid, tricks] = [round.bids[seat] ?? null, round.tricks[seat] ?? null];
  return bid === null && tricks === null
    ? NOTHING
    : t("ui-bid-and-tricks", { bid: bid ?? "?", tricks: tricks ?? NOTHING });
}

const seatingOf = (game: PadGame) => game.players.filter((_, seat) => !game.away[seat] || isComplete(game));

/** Empty for two games that say the same. */
export function differences(one: PadGame, other: PadGame): Difference[] {
  const both = (what: string, of: (game: PadGame) => string) => ({ what, one: of(one), other: of(other) });
  const pairs = pairedSeats(one, other);
  const nameOf = ([a, b]: [number, number]) => one.players[a] ?? other.players[b];
  const shared = Math.min(one.rounds.length, other.rounds.length);
  const roundsOf = (game: PadGame) => [...game.rounds, game.open];
  const entries = range(shared + Number(one.rounds.length === other.rounds.length)).flatMap((index) =>
    pairs.map((pair) => ({
      what: t("pad-differs-cell", { round: index + 1, name: nameOf(pair) }),
      one: entryOf(roundsOf(one)[index], pair[0]),
      other: entryOf(roundsOf(other)[index], pair[1]),
    })),
  );
  const names = both(t("pad-names"), (game) => game.players.join(", "));
  return [
    names,
    ...(names.one === names.other ? [both(t("pad-differs-present"), (game) => seatingOf(game).join(", "))] : []),
    both(t("pad-differs-rounds"), (game) => String(game.rounds.length)),
    ...entries,
    ...pairs.map((pair) => ({
      what: `${nameOf(pair)}, ${t("pad-starts-on")}`,
      one: signed(one.start[pair[0]] ?? 0),
      other: signed(other.start[pair[1]] ?? 0),
    })),
    both(t("pad-paper-date"), (game) => (game.playedAt ? dayOf(game.playedAt) : NOTHING)),
    both(t("house-hands"), (game) => handsInWords(rulesOf(game))),
    both(t("house-uneven"), (game) => (game.house?.bids ? "✓" : NOTHING)),
    both(t("house-scoring"), (game) => scoringTitle(rulesOf(game))),
    both(t("pad-differs-lead"), (game) => t(`pad-differs-lead-${game.lead}`)),
    both(t("pad-youngest"), (game) => game.players[game.firstDealer]),
    both(t("pad-differs-ended"), (game) => (game.endedEarly ? "✓" : NOTHING)),
  ].filter((each) => each.one !== each.other);
}

/** One step of a game, in words. */
export function stepBetween(before: PadGame, after: PadGame): string {
  const found = differences(before, after);
  if (found.length === 1 && after.rounds.length === before.rounds.length + 1) {
    return t("pad-step-accept", { round: after.rounds.length });
  }
  if (String(before.awayNext) !== String(after.awayNext)) return t("pad-seating");
  if (!found.length) return t("pad-mark-tricks");
  const isRenamed =
    after.players.length === before.players.length && after.players.some((name) => !before.players.includes(name));
  if (isRenamed) return t("pad-edit");
  if (String([before.players, before.away]) !== String([after.players, after.away])) return t("pad-seating");
  const index = before.rounds.findIndex((round, at) => JSON.stringify(round) !== JSON.stringify(after.rounds[at]));
  if (index >= 0 && found.length > 1) return t("pad-step-correction", { round: index + 1 });
  const [{ what, one, other }] = found;
  return `${what} (${one} → ${other})${found.length > 1 ? " …" : ""}`;
}
