import { expect, test } from "vitest";
import type { Puzzle } from "../coach/types";
import { SCORINGS } from "../lib/rules";
import { backupOf, Device, endedTable, padEvening } from "../testing/devices";

test("kept ratings go with every change that could move one, and with no other", async () => {
  const other = await new Device().open();
  await other.keepFinished(endedTable("OLD", "Ann"), [0]);
  const backup = await backupOf(other);
  const tab = await new Device().open();
  async function isKeptAfter(change: () => unknown) {
    tab.own.set(tab.KEPT_RATINGS, JSON.stringify({ players: [] }));
    await change();
    return tab.keptRatings() !== null;
  }
  const finish = () => tab.keepFinished(endedTable("NEW", "Anni"), [0]);
  const inPlay = { ...padEvening(1), rounds: [] };

  expect(await isKeptAfter(finish)).toBe(false);
  expect(await isKeptAfter(finish)).toBe(true);
  expect(await isKeptAfter(() => tab.revise(inPlay.id, tab.copyOf(inPlay)))).toBe(true);
  expect(await isKeptAfter(() => tab.revise(inPlay.id, tab.copyOf(padEvening(1))))).toBe(false);
  expect(await isKeptAfter(() => tab.mergeNames("Anni", "Ann"))).toBe(false);
  expect(await isKeptAfter(() => tab.deleteTable("NEW"))).toBe(false);
  expect(await isKeptAfter(() => tab.loadEverything(backup))).toBe(false);
});

test("a second try at a daily deal is not rated", async () => {
  const tab = await new Device().open();
  for (const code of ["FIRST", "SECOND"]) {
    tab.beginDay(code, { day: "2027-01-01", champion: null }, "Ann");
    await tab.keepFinished(endedTable(code, "Ann", { kind: "daily" }), [0]);
  }
  expect(tab.endedGames().map(({ id }) => id)).toEqual(["table-FIRST"]);
});

test("progress adds up the commonest scoring alone", async () => {
  const tab = await new Device().open();
  const play = (code: string, scoring?: (typeof SCORINGS)["rulebook"]) =>
    tab.keepFinished(endedTable(code, "Ann", { caveats: [], rules: { lead: "bidder", max_hand: 1, scoring } }), [0]);
  await play("BOOK");
  for (const code of ["TEN", "TWO"]) await play(code, SCORINGS["ten-and-two"]);
  const { counted, leftOut } = tab.sortedOut(tab.gamesOf("Ann"));
  expect([counted.map(({ game }) => game.table.code).sort(), leftOut]).toEqual([["TEN", "TWO"], ["scoring"]]);
});

test("a backup adds its mistakes and tried days to those here, and brings no solved mistake back", async () => {
  const puzzle = (round: number) => ({ seat: 0, position: { round, places: [] }, options: [] }) as unknown as Puzzle;
  const phone = await new Device().open();
  phone.saveMistakes([puzzle(1), puzzle(2), puzzle(3)], "Ann");
  phone.triedDays.set("2027-01-01", ["Ann"]);
  const backup = await backupOf(phone);
  const tablet = await new Device().open();
  tablet.saveMistakes([puzzle(2), puzzle(3), puzzle(4)], "Ann");
  tablet.answeredMistake(puzzle(3), "Ann", true);
  tablet.triedDays.set("2027-01-01", ["Bo"]);
  await tablet.loadEverything(backup);
  expect(tablet.openMistakes("Ann").map(({ position }) => position.round)).toEqual([2, 4, 1]);
  expect(tablet.triedDays.get("2027-01-01")).toEqual(["Bo", "Ann"]);
});
