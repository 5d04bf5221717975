/** Deletions, and the questions that copies raise. */

import { expect, test } from "vitest";
import type { PadGame } from "../pad/game/game";
import { backupOf, Device, endedTable, fixture, padEvening, type Tab } from "../testing/devices";

const GAME = padEvening(1);
const read = (tab: Tab) => tab.padGame(GAME.id) as PadGame;
const add = (tab: Tab, game: PadGame) => tab.receive(tab.pieceOf([tab.copyOf(game)]));

async function holding(...games: PadGame[]) {
  const tab = await new Device().open();
  for (const game of games) tab.savePadGame(game);
  return tab;
}

test("an old backup brings back no deleted game, and the deletion holds no names", async () => {
  const tab = await new Device().open();
  const released = new Blob([fixture("v1/browser.json")]);
  await tab.loadEverything(released);
  tab.savePadGame(GAME);
  tab.saveGame(endedTable("INPLAY", "Ann", { phase: "bidding" }), [0]);
  tab.saveSeat("INPLAY", "a-token");
  const recent = await backupOf(tab);
  for (const { id } of tab.padGames()) tab.removePadGame(id);
  for (const code of ["HRKBDX", "INPLAY"]) await tab.deleteTable(code);
  for (const file of [released, recent]) expect(await tab.loadEverything(file)).toMatchObject({ added: 0, asked: 0 });
  const { history, entries } = await tab.everything();
  expect(history?.games).toHaveLength(5);
  expect(JSON.stringify([history?.games, entries])).not.toMatch(/Ann|Nagyi|Pip|seat|HRKBDX|\.INPLAY/);
});

test("a deleted game that arrives again can be brought back, for good", async () => {
  const tab = await holding(GAME);
  const sent = read(tab);
  tab.removePadGame(GAME.id);
  const withDeletion = await backupOf(tab);
  const { deleted } = await add(tab, sent);
  expect(read(tab)).toBeNull();
  tab.bringBack(deleted[0]);
  await tab.loadEverything(withDeletion);
  expect(read(tab).rounds).toEqual(GAME.rounds);
});

test("a deletion and a correction made elsewhere are a question, and it stays deleted meanwhile", async () => {
  const first = await holding(GAME);
  const sent = read(first);
  first.change(sent, { start: [5, 0, 0] });
  const corrected = read(first);
  const device = new Device();
  let tab = await device.open();
  await add(tab, sent);
  tab.removePadGame(GAME.id);
  await add(tab, corrected);
  tab = await device.open();
  const [question] = tab.questions();
  expect([question.one, tab.endedGames()]).toEqual([null, []]);
  const takeBack = tab.settle(question, question.other);
  expect([read(tab).start, tab.questions()]).toEqual([[5, 0, 0], []]);
  expect([takeBack(), read(tab), tab.questions().length]).toEqual([true, null, 1]);
});

test("while two corrections dispute a game, no tap settles that unasked", async () => {
  const tab = await holding(GAME);
  await add(tab, { ...read(tab), start: [1, 0, 0], revision: `${read(tab).revision} z:1` });
  await add(tab, { ...GAME, start: [2, 0, 0], revision: "y:1" });
  await add(tab, { ...GAME, start: [3, 0, 0], revision: "x:1" });
  expect(tab.change(read(tab), { start: [9, 0, 0] })).toBe(false);
  const offered = new Set<number>();
  while (tab.questions().length) {
    const [question] = tab.questions();
    offered.add(question.other.start[0]);
    tab.settle(question, question.one);
  }
  expect([read(tab).start[0], [...offered].sort()]).toEqual([1, [2, 3]]);
});

const otherPhone = { ...GAME, id: "pad1-another-phone-0123456789", updatedAt: "2027", players: ["ann", "Bo", "Cz"] };
const pointsOnly = {
  ...GAME,
  ...{ id: "sheet-0123456789abcdef", updatedAt: "2027", playedAt: null },
  rounds: GAME.rounds.map(({ bids, tricks }) => ({
    bids: bids.map((bid, at) => (bid === tricks[at] ? bid : null)),
    tricks,
  })),
};

test.each([otherPhone, pointsOnly])("one evening counts once when it comes again as $id", async (again) => {
  const tab = await holding(GAME, padEvening(2));
  const counted = () => tab.endedGames().map(({ id }) => id);
  await add(tab, again);
  const [question] = tab.questions();
  expect([tab.idsOf(question), counted()]).toEqual([
    [GAME.id, again.id],
    [GAME.id, padEvening(2).id],
  ]);

  const takeBack = tab.tellApart(question);
  expect([tab.questions().length, counted().length, takeBack()]).toEqual([0, 3, true]);
  tab.settle(tab.questions()[0], tab.questions()[0].one);
  expect(await add(tab, again)).toMatchObject({ ids: [GAME.id], added: 0, deleted: [] });
  expect([tab.questions(), counted().length]).toEqual([[], 2]);
});

test("two devices that each keep another id of one evening are asked, and lose it for neither", async () => {
  const first = await holding(GAME, otherPhone);
  const both = await backupOf(first);
  first.settle(first.questions()[0], first.questions()[0].one);
  const answered = await backupOf(first);
  const second = await holding();
  await second.loadEverything(both);
  second.settle(second.questions()[0], second.questions()[0].other);
  await second.loadEverything(answered);
  expect(second.questions().map(({ other }) => other.id)).toEqual([GAME.id, otherPhone.id]);
});
