import { expect, test } from "vitest";
import { seeded } from "../../testing/devices";
import { DEALS, dealsName, isRules, RULEBOOK, SCORINGS, withDeals, withHouse, withLength } from "../rules";
import { minutesFor } from "./duration";
import { handsText, readHands } from "./hands";
import { houseInShort, lengthInWords, outcomesInWords } from "./words";

test.each([
  ["up-down", [1, 2, 3, 2, 1]],
  ["down-up", [3, 2, 1, 2, 3]],
  ["up", [1, 2, 3]],
  ["down", [3, 2, 1]],
] as const)("the deals %s keep their shape and their blind round at another length", (name, hands) => {
  const [open, blind] = [false, true].map((each) => withLength(withDeals(RULEBOOK, DEALS[name](7), each), 3));
  expect([open.hands, dealsName(open), dealsName(blind)]).toEqual([hands, name, name]);
  expect(blind).toEqual(
    name === "up-down" ? { ...RULEBOOK, max_hand: 3 } : { ...open, hands: [...hands, 1], blind: true },
  );
});

test("any list of hands is read back from its text", () => {
  const below = seeded(1);
  for (let left = 300; left--; ) {
    const hands = Array.from({ length: 1 + below(40) }, () => 1 + below(2 + below(9)));
    expect(readHands(handsText(hands), false)).toEqual(hands);
  }
  expect(handsText(DEALS["up-down"](10))).toBe("1-10 9-1");
  expect([readHands("3, 3;5 – 3.", false), readHands(" ", true)]).toEqual([[3, 3, 5, 4, 3], []]);
});

test.each([
  ["1 11", false, "“11”: a hand has 1 to 10 cards."],
  ["0-3", false, "“0-3”"],
  ["two", false, "“two”"],
  ["3-", false, "“3-”"],
  ["", false, "These are 0."],
  ["1-10 1-10 1-10 1-10", true, "1 to 40 rounds, counting any blind one. These are 41."],
])("%j is refused with its limit", (typed, blind, why) => expect(readHands(typed, blind)).toContain(why));

test.each([
  { hands: [] },
  { hands: Array(41).fill(10) },
  { hands: [3, 2] },
  { hands: [10, 2], blind: true },
  { hands: null },
  { scoring: null },
  { scoring: { ...SCORINGS.rulebook, kept: -1 } },
  { follow_suit: true },
])("%j makes no rules", (house) =>
  expect([isRules(RULEBOOK), isRules({ ...RULEBOOK, ...house })]).toEqual([true, false]),
);

test("the words name only what a scoring has", () => {
  expect(Object.values(SCORINGS).map((scoring) => Object.values(outcomesInWords({ scoring })))).toEqual([
    ["20 points", "10 points, plus 1 for each trick", "1 point for each trick and a grasshopper"],
    ["10 points", "10 points, plus 1 for each trick", "1 point for each trick"],
    ["10 points", "10 points, plus 2 for each trick", "−2 points for each trick too many or too few"],
  ]);
  const single = withHouse({ hands: [1] });
  expect([lengthInWords(single), minutesFor(single, 4, 1), houseInShort(RULEBOOK)]).toEqual(["1 round, 1 card", 1, []]);
});
