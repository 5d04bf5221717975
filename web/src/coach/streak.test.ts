import { expect, test } from "vitest";
import { backupOf, Device, endedTable, type Tab } from "../testing/devices";

async function playDay(tab: Tab, day: string, name: string, fields = {}) {
  const code = `${name}${day}`.replaceAll("-", "").toUpperCase();
  tab.beginDay(code, { day, champion: null }, name);
  await tab.keepFinished(endedTable(code, name, { kind: "daily", ...fields }), [0]);
  await tab.noteFinishedDays();
  return code;
}

test("a streak stands until a whole day is missed, also when the clocks change or somebody flies west", async () => {
  const tab = await new Device().open();
  for (const day of ["2027-03-25", "2027-03-27", "2027-03-28", "2027-03-29"]) await playDay(tab, day, "Ann");
  await playDay(tab, "2027-03-26", "Ann", { ending: true });
  await playDay(tab, "2027-03-26", "Bo");
  expect(["28", "29", "30", "31"].map((day) => tab.streakOf("ann", `2027-03-${day}`))).toEqual([
    { days: 3, isDone: true },
    { days: 3, isDone: true },
    { days: 3, isDone: false },
    { days: 0, isDone: false },
  ]);
  tab.mergeNames("Bo", "Ann");
  expect(tab.streakOf("Ann", "2027-03-29").days).toBe(5);
});

test("a streak outlasts its games, and is joined from two devices' backups", async () => {
  const phone = await new Device().open();
  await phone.deleteTable(await playDay(phone, "2026-12-31", "Ann"));
  const backup = await backupOf(phone);
  const tablet = await new Device().open();
  for (const day of ["2026-12-30", "2027-01-01"]) await playDay(tablet, day, "Ann");
  expect(tablet.streakOf("Ann", "2027-01-01").days).toBe(1);
  await tablet.loadEverything(backup);
  expect(tablet.streakOf("Ann", "2027-01-01").days).toBe(3);
});
