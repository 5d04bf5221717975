/** One person, whatever was typed. */

import { expect, test } from "vitest";
import { LANGUAGES } from "../lib/platform/settings.svelte";
import { backupOf, Device, endedTable, fixture, type Tab } from "../testing/devices";

const merge = (spelling: string, name: string) => ({
  [`grasshopper.pad.merge.${spelling.toUpperCase()}`]: JSON.stringify({ version: 1, data: { spelling, name } }),
});
const oldBackup = (entries: object) =>
  new Blob([JSON.stringify({ format: "grasshopper-browser", version: 2, entries })]);
const personOf = (tab: Tab, name: string) => tab.family().named(name) ?? expect.unreachable();

async function tabletOf(...names: string[]) {
  const tab = await new Device().open();
  for (const [at, name] of names.entries()) await tab.keepFinished(endedTable(`TABLE${at}`, name), [0]);
  return tab;
}

test("Anna and anna are one player, and Ben is another", async () => {
  const tab = await tabletOf("Anna", "anna");
  expect([tab.gamesOf("ANNA").length, tab.gamesOf("Ben").length, tab.playersHere().length]).toEqual([2, 0, 1]);
});

test("a child who types no name is one player in every language, and stays so when named", async () => {
  const tab = await tabletOf();
  for (const language of LANGUAGES) {
    tab.settings.language = language;
    await tab.loadLanguage();
    await tab.keepFinished(endedTable(language, tab.t("ui-player")), [0]);
    expect(tab.playersHere()).toEqual([tab.t("ui-player")]);
  }
  expect(tab.gamesOf(tab.playingNow())).toHaveLength(5);
  tab.rename("Giocatore", "Mia", []);
  expect([tab.gamesOf("Mia").length, tab.playingNow()]).toEqual([5, "Mia"]);
  tab.forgetName(personOf(tab, "Mia"), "Joueur");
  expect([tab.gamesOf("Mia").length, tab.gamesOf("Spieler").length]).toEqual([0, 5]);
});

test("a former name is theirs until it is forgotten, and can then be somebody else's", async () => {
  const tab = await tabletOf("Dad", "Peter");
  tab.rename("Dad", "Paul", ["Dad", "Peter"]);
  expect([tab.presentName("dad"), tab.gamesOf("Paul").length]).toEqual(["Paul", 1]);
  tab.forgetName(personOf(tab, "Paul"), "Dad");
  tab.mergeNames("Dad", "Peter");
  expect([tab.presentName("Dad"), tab.presentName("Paul")]).toEqual(["Peter", "Paul"]);
});

test("taking somebody else's name is a merge, which can be separated", async () => {
  const tab = await tabletOf("Ana", "Anna");
  tab.rename("Ana", "Anna", ["Ana", "Anna"]);
  expect(tab.gamesOf("Anna")).toHaveLength(2);
  tab.separate(personOf(tab, "Ana"));
  expect(tab.gamesOf("Anna")).toHaveLength(1);
});

test("an old backup undoes no separation, and does not turn a merge round", async () => {
  const tab = await new Device(merge("Granny", "Grandma")).open();
  const backups = [oldBackup(merge("Granny", "Grandma")), await backupOf(tab)];
  tab.separate(personOf(tab, "Granny"));
  for (const file of backups) await tab.loadEverything(file);
  expect(tab.isSamePerson("Granny", "Grandma")).toBe(false);
  tab.mergeNames("Grandma", "Granny");
  for (const file of backups) await tab.loadEverything(file);
  expect(["Granny", "Grandma"].map(tab.presentName)).toEqual(["Granny", "Granny"]);
});

test("merges that run in a circle mean one person, who can be separated", async () => {
  const tab = await new Device(merge("A", "B")).open();
  await tab.loadEverything(oldBackup(merge("B", "A")));
  expect(["A", "B"].map(tab.presentName)).toEqual(["A", "A"]);
  tab.separate(personOf(tab, "B"));
  expect(["A", "B"].map(tab.presentName)).toEqual(["A", "B"]);
});

test("two renames at once leave one person, with the games under both new names", async () => {
  const one = await tabletOf("Dad");
  one.rename("Dad", "Peter", []);
  const file = await backupOf(one);
  const other = await tabletOf("Pete");
  other.rename("Dad", "Pete", []);
  await other.loadEverything(file);
  expect(new Set(["Dad", "Peter", "Pete"].map(other.presentName)).size).toBe(1);
});

test("each has their own mistakes, also of the same cards", async () => {
  const [puzzle] = JSON.parse(fixture("v1/coach-browser.json"))["grasshopper.mistakes"].data.open;
  const tab = await tabletOf("Anna", "Ben");
  const counts = () => ["anna", "Ben"].map((name) => tab.openMistakes(name).length);
  tab.saveMistakes([puzzle], "Anna");
  expect(counts()).toEqual([1, 0]);
  tab.answeredMistake(tab.openMistakes("Anna")[0], "Anna", true);
  for (const name of ["Anna", "Ben"]) tab.saveMistakes([puzzle], name);
  expect(counts()).toEqual([0, 1]);
});

test("each has their own daily result, and their first one stands", async () => {
  const [tab, day] = [await tabletOf(), "2026-05-31"];
  for (const [total, name] of ["Anna", "Ben", "anna"].entries()) {
    const code = `DAILY${total}`;
    tab.beginDay(code, { day, champion: 60 }, name);
    await tab.keepFinished(endedTable(code, name, { kind: "daily", totals: [total, 0] }), [0]);
  }
  expect(["Anna", "Ben", "Cy"].map((name) => tab.todayOf(name, day)?.own)).toEqual([0, 1, undefined]);
  expect(tab.playedDays().find(({ own }) => own === 2)?.caveats).toEqual(["second-try"]);
});

test("a daily deal whose bot has the player's name lists two players", async () => {
  const tab = await tabletOf();
  await tab.keepFinished(endedTable("ABCDEF", "BENCE", { kind: "daily" }), [0]);
  expect(tab.finishedGames()[0].players).toEqual(["BENCE", "Bence (bot)"]);
});
