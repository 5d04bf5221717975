/** House rules on the pad: against Python, and through undo, links and backups. */

import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { rootOf } from "../../history/copies";
import { type House, plain, type Rules, SCORINGS, withHouse } from "../../lib/rules";
import { backupOf, Device, fixture, padEvening } from "../../testing/devices";
import { differences } from "../copies/differences";
import { toCsv } from "../files/csv";
import { packed, unpacked } from "../link/packing";
import { forbiddenIn, isPadGame, isSlip, newGame, type PadGame, resultOfGame, ruleFields, rulesOf } from "./game";
import { misfitWith } from "./misfit";
import { copyOf } from "./played";
import type { FinishedRound } from "./rules";
import { newPlace, placesOf, reseated } from "./seating";

function gameOf(rules: Rules, { players, rounds }: { players: string[]; rounds: FinishedRound[] }): PadGame {
  const begun = newGame({ players, firstDealer: 0, ...ruleFields(plain(rules)) });
  return { ...begun, id: "game", playedAt: null, rounds: rounds.map(({ bids, tricks }) => ({ bids, tricks })) };
}

const RESULT = JSON.parse(fixture("../examples/house-rules.result.json"));
const EXAMPLE = gameOf(JSON.parse(fixture("../examples/house-rules.json")).rules, RESULT);
const encoded = (fields: unknown[]) => btoa(JSON.stringify(fields)).replaceAll("=", "");

test("the example's result", () => expect(resultOfGame(EXAMPLE)).toMatchObject(RESULT));

test("200 seeded random rules give Python's points, forbidden bids, roots and CSV", () => {
  const printed = execFileSync("python", ["-m", "tests.support.random_sheets"], { cwd: "..", maxBuffer: 1e8 });
  const { presets, cases } = JSON.parse(String(printed));
  expect([SCORINGS, cases.length]).toEqual([presets, 200]);
  for (const expected of cases) {
    const game = gameOf(expected.asked, expected.result);
    expect([isPadGame(game), rulesOf(game)]).toEqual([true, expected.plain]);
    expect(resultOfGame(game)).toMatchObject(expected.result);
    expect(game.rounds.map((round, index) => forbiddenIn(game, round, index))).toEqual(expected.forbidden);
    expect([rootOf(copyOf(game)), toCsv(game, ",")]).toEqual([expected.root, expected.csv]);
  }
});

test("another scoring scores a game again, and is undone and redone after a reload", async () => {
  const [device, game] = [new Device(), padEvening(1)];
  let tab = await device.open();
  const read = () => tab.padGame(game.id) as PadGame;
  const house = { scoring: SCORINGS["ten-and-two"] };
  tab.savePadGame(game);
  tab.change(read(), { house });
  const again = resultOfGame(read()).totals;
  expect(again).not.toEqual(resultOfGame(game).totals);
  expect(differences(game, read())).toEqual([
    { what: "Scoring", one: "The rulebook", other: "Ten and two, or minus two" },
  ]);
  await tab.saved();
  tab = await device.open();
  expect(resultOfGame(tab.undo(read()) as PadGame)).toEqual(resultOfGame(game));
  expect(tab.gameOf(game.id)).not.toHaveProperty("house");
  expect(resultOfGame(tab.redo(read()) as PadGame).totals).toEqual(again);
});

test("other rules must fit what is written, and invent no bid", () => {
  const game = gameOf(withHouse({ hands: [2, 3] }), {
    players: ["Ann", "Bo"],
    rounds: [{ bids: [0, null], tricks: [0, 2] }],
  });
  const under = (house: House) => misfitWith(game, { ...game, ...ruleFields(withHouse({ ...game.house, ...house })) });
  expect([under({ hands: [2] }), under({ bids: "uneven", scoring: SCORINGS["ten-and-one"] })]).toEqual([null, null]);
  expect(under({ hands: [3, 2] })).toContain("do not fit");
  expect(under({ scoring: SCORINGS["ten-and-two"] })).toContain("Round 1 has no bid for Bo");
});

test("two phones that chose different scorings ask which is right", async () => {
  const backups: Blob[] = [];
  for (const scoring of [SCORINGS["ten-and-one"], SCORINGS["ten-and-two"]]) {
    const phone = await new Device().open();
    phone.savePadGame({ ...padEvening(2), house: { scoring } });
    backups.push(await backupOf(phone));
  }
  const tab = await new Device().open();
  for (const backup of backups) await tab.loadEverything(backup);
  expect(tab.questions()).toHaveLength(1);
});

test("a link carries the rules, and one with an unknown or impossible rule is refused", () => {
  const link = packed({ ...EXAMPLE, revision: "a:1" });
  expect(resultOfGame(unpacked(link) as PadGame)).toEqual(resultOfGame(EXAMPLE));
  expect(resultOfGame(unpacked(fixture("v4/house-link.txt").trim()) as PadGame)).toMatchObject(RESULT);

  const fields = JSON.parse(atob(link.replaceAll("-", "+").replaceAll("_", "/")));
  const opened = (more: object) => unpacked(encoded(fields.with(-1, { ...EXAMPLE.house, ...more })));
  expect(opened({ follow_suit: true })).toContain("“follow_suit” is not known");
  expect(opened({ scoring: { ...SCORINGS.rulebook, bonus: 1 } })).toContain("“bonus” is not known");
  for (const wrong of [{ bids: "secret" }, { blind: 1 }, { scoring: { ...SCORINGS.rulebook, zero: 101 } }]) {
    expect(opened(wrong)).toContain("newer Grasshopper");
  }
  expect(unpacked(encoded(fields.with(0, 2)))).toContain("newer Grasshopper");
});

test("a backup carries the rules, and one with an unknown rule is called newer", async () => {
  const [tab, text] = [await new Device().open(), fixture("v4/house-backup.json")];
  const newer = new Blob([text.replace('"house":{', '"house":{"follow_suit":true,')]);
  await expect(tab.loadEverything(newer)).rejects.toThrow("“follow_suit” is not known");
  await tab.loadEverything(new Blob([text]));
  expect(tab.padGames().map(resultOfGame)).toMatchObject([RESULT]);
});

test("the dealer's forbidden bid counts a latecomer's, and a slip is kept", () => {
  const rules = withHouse({ hands: [3, 2], bids: "uneven" });
  const begun = gameOf(rules, { players: ["Ann", "Bo"], rounds: [{ bids: [1, 1], tricks: [2, 1] }] });
  const game = { ...begun, ...reseated(begun, [...placesOf(begun), { ...newPlace(begun), name: "Cy" }]) };
  const draft = (...bids: (number | null)[]) => ({ ...game.open, bids });
  expect(
    [draft(1, null, null), draft(1, null, 0), draft(2, null, 1)].map((each) => forbiddenIn(game, each, 1)),
  ).toEqual([null, 1, null]);
  expect([isSlip(game, draft(1, 1, 0), 1), isPadGame({ ...game, open: draft(1, 1, 0) })]).toEqual([true, true]);
});

test("a company's last rules are found in any order and under a new name, and go with their game", async () => {
  const tab = await new Device().open();
  const { companies, companyOf } = await import("../../history/companies");
  const last = (...names: string[]) => companies().get(companyOf(names))?.rules;
  const later = { ...padEvening(4), house: { bids: "uneven" as const } };
  for (const game of [padEvening(3), later, padEvening(5, ["Ann", "Bo"])]) tab.savePadGame(game);
  tab.rename("Bo", "Bob", []);
  expect([last("cy", "Bob", "Ann"), last("Ann", "Cy")]).toEqual([rulesOf(later), undefined]);
  tab.removePadGame(later.id);
  expect(last("Ann", "Bo", "Cy")).toEqual(rulesOf(padEvening(3)));
});
