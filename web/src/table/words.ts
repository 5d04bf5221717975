/** What the table says, on screen and to screen readers. */

import { moveName } from "../coach/words";
import { cardName, colourName, colourOf } from "../lib/cards/cards";
import { pointsInWords } from "../lib/house/words";
import { listOf, signed, t } from "../lib/platform/i18n.svelte";
import { hasGrasshoppers } from "../lib/rules";
import { type Result, ranking } from "../lib/sheet/result";
import type { Move, PlayView, TableView } from "../net/types";
import { type Frame, resultAt } from "./frames";

/** A message's `$name`, and `$who`, which lets it address the viewer directly. */
export const about = (view: TableView, seat: number) => ({
  name: view.seats[seat].name,
  who: seat === view.seat ? "you" : "other",
});

export const cardInRound = (card: string, { round }: Frame) =>
  colourOf(card) === round.trump ? t("ui-card-trump", { card: cardName(card) }) : cardName(card);

/** The bids so far against the round's tricks. */
export function bidSum({ bids, round }: Frame) {
  const sum = bids.reduce<number>((all, bid) => all + (bid ?? 0), 0);
  const count = Math.abs(sum - round.hand_size);
  const balance = count === 0 ? "even" : sum > round.hand_size ? "over" : "under";
  const details = { sum, tricks: round.hand_size, count };
  return { ...details, balance, verdict: t(`table-sum-${balance}`, { count }), spoken: t("table-sum-spoken", details) };
}

/** Why the dealer may not make one of the bids, while that is due. */
export const forbiddenInWords = ({ live, round: { forbidden_bid, hand_size } }: Frame) =>
  live && forbidden_bid !== null ? t("house-forbidden", { bid: forbidden_bid, size: hand_size }) : "";

export function statusOf(view: TableView, frame: Frame): string {
  const { stage, round, toMove, plays, lastTrick } = frame;
  if (view.paused && frame.live) return t("table-paused");
  if (stage === "deal") return round.blind ? t("table-blind-intro") : t("table-deals", about(view, round.dealer));
  if (stage === "summary") return t("table-round-over", { round: round.number });
  if (toMove === null) return t("table-takes", about(view, plays.at(-1)?.winning ?? lastTrick?.winner ?? 0));
  if (stage === "bidding" && round.blind && toMove === view.seat) return t("table-to-guess");
  if (stage === "bidding") return t("table-to-bid", about(view, toMove));
  if (round.blind) return t("table-to-reveal", about(view, toMove));
  return plays.length ? t("table-to-play", about(view, toMove)) : t("table-to-lead", about(view, toMove));
}

function summaryOf(view: TableView, { round }: Frame): string[] {
  const { bids, tricks, points, grasshoppers } = view.sheet[round.number - 1];
  return view.seats.map(({ name }, seat) => {
    const details = { bid: bids[seat], tricks: tricks[seat], points: signed(points[seat]) };
    const hopper = grasshoppers[seat] && hasGrasshoppers(view.rules);
    return `${name}: ${hopper ? t("ui-sheet-missed", details) : t("ui-sheet-kept", details)}.`;
  });
}

/** The tutorial's learner has no name but "You". */
export function winnersInWords({ kind, seat, seats, winners }: TableView): string {
  if (kind === "tutorial" && winners[0] === seat) return t("ui-you-win");
  return t("ui-winners", { count: winners.length, names: listOf(winners.map((each) => seats[each].name)) });
}

/** `place` is among the round's moves. What the clock or a stand-in has played, the person has not. */
function moveInWords(view: TableView, frame: Frame, seat: number, move: Move, place: number): string {
  const who = about(view, seat);
  const byBot = view.by_bots.some((each) => each.round === frame.round.number && each.place === place);
  if (byBot && !view.seats[seat].bot) return t("table-said-stand-in", { ...who, move: moveName(move) });
  if (typeof move === "number") return t("table-said-bid", { ...who, bid: move });
  return t("table-said-card", { ...who, card: cardInRound(move, frame) });
}

/** What has happened in this very frame. */
export function newsOf(view: TableView, frame: Frame): string[] {
  const { stage, bidder, plays } = frame;
  const play = plays.at(-1);
  if (stage === "deal") return [roundInWords(view, frame), `${statusOf(view, frame)}.`];
  if (stage === "summary") return [`${statusOf(view, frame)}.`, ...summaryOf(view, frame)];
  if (stage === "end") return [winnersInWords(view)];
  if (bidder !== null) {
    const bid = moveInWords(view, frame, bidder, frame.bids[bidder] ?? 0, frame.round.bid_order.indexOf(bidder));
    return stage === "bidding" ? [bid] : [bid, bidSum(frame).spoken];
  }
  if (!play) return [];
  const played = moveInWords(
    view,
    frame,
    play.seat,
    play.card,
    frame.trickNumber * view.seats.length + plays.length - 1,
  );
  return stage === "trick" ? [played, `${statusOf(view, frame)}.`] : [played];
}

export const roundInWords = (view: TableView, { round }: Frame) =>
  t("table-said-round", {
    round: round.number,
    rounds: view.hand_sizes.length,
    cards: round.hand_size,
    trump: colourName(round.trump),
  });

export function handInWords(hand: (string | null)[], frame: Frame): string {
  const cards = hand.map((card) => (card ? cardInRound(card, frame) : t("ui-card-hidden")));
  return cards.length ? t("table-said-hand", { cards: cards.join("; ") }) : t("table-said-no-hand");
}

export function trickInWords(view: TableView, frame: Frame): string {
  const playInWords = ({ seat, card }: PlayView) => `${view.seats[seat].name}: ${cardInRound(card, frame)}`;
  const best = frame.plays.at(-1)?.winning;
  if (best === undefined) return t("table-said-no-trick");
  return t("table-said-trick", { cards: frame.plays.map(playInWords).join("; "), name: view.seats[best].name });
}

export function bidInWords({ bids, taken }: Frame, seat: number): string {
  const bid = bids[seat];
  return bid === null ? t("table-no-bid") : t("ui-bid-and-tricks", { bid, tricks: taken[seat] });
}

export const bidsInWords = (view: TableView, frame: Frame) =>
  [...view.seats.map(({ name }, seat) => `${name}: ${bidInWords(frame, seat)}.`), bidSum(frame).spoken].join(" ");

export function scoreInWords(view: TableView, frame: Frame): string {
  const result: Result = resultAt(view, frame);
  return ranking(result)
    .map(({ name, total }) => `${name}: ${pointsInWords(total)}.`)
    .join(" ");
}
