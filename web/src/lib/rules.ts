/**
 * What a company agrees on before it starts. The twin of `grasshopper.rules.options` and `scoring`, for a pad with
 * no network. tests/scorepad/cases.json holds both to the same answers.
 */

export const MAX_HAND = 10;
export const MAX_ROUNDS = 40;
export const MAX_POINTS = 100;
export const MAX_TOTAL = MAX_ROUNDS * MAX_POINTS * (MAX_HAND + 1);
export const LEADS = ["bidder", "winner"] as const;

const BY_THE_BOOK = { zero: 20, kept: 10, per_trick: 1, missed_per_trick: 1, per_trick_off: 0, grasshopper: 5 };
export type Scoring = typeof BY_THE_BOOK;
export const SCORING_FIELDS = Object.keys(BY_THE_BOOK) as (keyof Scoring)[];

export const SCORINGS = {
  rulebook: BY_THE_BOOK,
  "ten-and-one": { ...BY_THE_BOOK, zero: 10, grasshopper: 0 },
  "ten-and-two": { ...BY_THE_BOOK, zero: 10, per_trick: 2, missed_per_trick: 0, per_trick_off: 2, grasshopper: 0 },
};
export type ScoringName = keyof typeof SCORINGS;

/** What is left out is the rulebook's. */
export interface House {
  hands?: number[];
  blind?: boolean;
  bids?: "free" | "uneven";
  scoring?: Scoring;
}

export interface Rules extends House {
  lead: (typeof LEADS)[number];
  max_hand: number;
}

export const RULEBOOK: Rules = { lead: "bidder", max_hand: MAX_HAND };

const up = (most: number) => Array.from({ length: most }, (_, index) => index + 1);
const down = (most: number) => up(most).reverse();

/** The hand sizes before any blind round, for the largest hand. */
export const DEALS = {
  "up-down": (most: number) => [...up(most - 1), ...down(most)],
  "down-up": (most: number) => [...down(most), ...up(most).slice(1)],
  up,
  down,
};
export type DealsName = keyof typeof DEALS;

export const endsBlind = (rules: Rules) => rules.blind ?? !rules.hands;
export const handsOf = (rules: Rules) => rules.hands ?? [...DEALS["up-down"](rules.max_hand), 1];
export const seenHands = (rules: Rules) => handsOf(rules).slice(0, endsBlind(rules) ? -1 : undefined);
export const isBlindRound = (rules: Rules, index: number) => endsBlind(rules) && index === handsOf(rules).length - 1;
export const scoringOf = ({ scoring }: House): Scoring => ({ ...BY_THE_BOOK, ...scoring });

/** Where a missed bid costs nothing at the end, there is no grasshopper to speak of. */
export const hasGrasshoppers = (rules: House) => scoringOf(rules).grasshopper > 0;
/** Whether a kept zero pays more than keeping a bid does anyway. */
export const prizesZero = (rules: House) => scoringOf(rules).zero > scoringOf(rules).kept;

/** What the sheet shows. Whoever was not there has no tricks. A missed bid that nobody wrote down is one trick off. */
export function points(scoring: Scoring, bid: number | null, tricks: number | null): number {
  if (tricks === null) return 0;
  if (tricks === bid) return bid ? scoring.kept + bid * scoring.per_trick : scoring.zero;
  return tricks * scoring.missed_per_trick - Math.abs(tricks - (bid ?? tricks + 1)) * scoring.per_trick_off;
}

export const netPoints = (scoring: Scoring, bid: number | null, tricks: number | null) =>
  points(scoring, bid, tricks) - (bid === tricks ? 0 : scoring.grasshopper);

/** What the dealer may not bid, when the others' bids add up to `others`. */
export const forbiddenBid = ({ bids }: House, size: number, others: number) =>
  bids === "uneven" && others <= size ? size - others : null;

/** Only what is not the rulebook's, in one order, so that rules which make the same game are equal as JSON. */
export function houseOf(rules: Rules): House | undefined {
  const [hands, blind] = [[...handsOf(rules)], endsBlind(rules)];
  const isUsual = blind && String(hands) === String(handsOf({ ...RULEBOOK, max_hand: Math.max(...hands) }));
  const house = {
    ...(!isUsual && { hands, blind }),
    ...(rules.bids === "uneven" && { bids: rules.bids }),
    ...(scoringName(rules) !== "rulebook" && { scoring: scoringOf(rules) }),
  };
  return Object.keys(house).length ? house : undefined;
}

/** As `Rules.plain()` gives it. */
export const plain = (rules: Rules): Rules => ({
  lead: rules.lead,
  max_hand: Math.max(...handsOf(rules)),
  ...houseOf(rules),
});

export const areSame = (one: Rules, other: Rules) => JSON.stringify(plain(one)) === JSON.stringify(plain(other));
/** For house rules that are told apart from any one game's length and lead. */
export const withHouse = (house?: House | null) => plain({ ...RULEBOOK, ...house });
export const withoutHouse = ({ lead, max_hand }: Rules): Rules => ({ lead, max_hand });

export const scoringName = (rules: House) =>
  (Object.keys(SCORINGS) as ScoringName[]).find((name) =>
    SCORING_FIELDS.every((field) => SCORINGS[name][field] === scoringOf(rules)[field]),
  );

/** With hands of one card, all presets are alike, and it is the `likely` one. */
export const dealsName = (rules: Rules, likely: DealsName = "up-down") =>
  [likely, ...(Object.keys(DEALS) as DealsName[])].find(
    (name) => String(DEALS[name](rules.max_hand)) === String(seenHands(rules)),
  );

/** A blind round comes after the `seen` hands. */
export const withDeals = (rules: Rules, seen: number[], blind = endsBlind(rules)) =>
  plain({ ...rules, hands: blind ? [...seen, 1] : seen, blind });

/** A company's own list of hands stays as it is. */
export const withLength = (rules: Rules, most: number, name = dealsName(rules)) =>
  name ? withDeals(rules, DEALS[name](most)) : rules;

export const isWithin = (value: unknown, lowest: number, highest: number) =>
  Number.isInteger(value) && (value as number) >= lowest && (value as number) <= highest;

/** The name of a house rule that this version does not know. */
export function unknownRule(house?: House | null): string | undefined {
  const known = ["hands", "blind", "bids", "scoring"];
  return (
    Object.keys(house ?? {}).find((name) => !known.includes(name)) ??
    Object.keys(house?.scoring ?? {}).find((name) => !(SCORING_FIELDS as string[]).includes(name))
  );
}

/** Storage, saved files and links can hold anything. */
export function isRules(data: unknown): data is Rules {
  const { lead, max_hand, ...house } = (data ?? {}) as Rules;
  if (!LEADS.includes(lead) || !isWithin(max_hand, 1, MAX_HAND) || unknownRule(house) !== undefined) return false;
  const { hands = handsOf(data as Rules), blind = false, bids = "free", scoring = BY_THE_BOOK } = house;
  return (
    Array.isArray(hands) &&
    isWithin(hands.length, 1, MAX_ROUNDS) &&
    hands.every((size) => isWithin(size, 1, max_hand)) &&
    hands.includes(max_hand) &&
    (blind === false || (blind === true && hands.at(-1) === 1)) &&
    ["free", "uneven"].includes(bids) &&
    SCORING_FIELDS.every((field) => isWithin(scoring?.[field], 0, MAX_POINTS))
  );
}
