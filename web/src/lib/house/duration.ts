/** Estimates of how long a game takes. */

import { handsOf, type Rules } from "../rules";

export const HOURS_FOR_A_MOVE = 4;

const tricksOf = (rules: Rules) => handsOf(rules).reduce((all, size) => all + size);

/** Seconds for each card and bid, for each trick to be read, and for each deal and summary. */
export function minutesFor(rules: Rules, players: number, people: number): number {
  const [tricks, rounds] = [tricksOf(rules), handsOf(rules).length];
  const seconds = (tricks + rounds) * (people * 3.5 + (players - people) * 0.75) + tricks * 2.25 + rounds * 8;
  return Math.max(1, Math.round(seconds / 60));
}

/** A slow game's: each person bids once a round, and plays every card but the hand's last. */
export const daysFor = (rules: Rules, people: number) => Math.ceil((people * tricksOf(rules) * HOURS_FOR_A_MOVE) / 24);
