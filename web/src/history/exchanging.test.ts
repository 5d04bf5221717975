/** Three devices change games and people, and hand each other backups, old ones too, in any order and again. */

import { expect, test } from "vitest";
import type { PadGame } from "../pad/game/game";
import { range } from "../pad/game/rules";
import { packed, unpacked } from "../pad/link/packing";
import { backupOf, Device, padEvening, seeded, type Tab } from "../testing/devices";
import { rivalsIn } from "./copies";
import { isCopy } from "./game";

const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Spieler"];
const DELETED = "deleted";

/** A change as it happened, with all the changes that its maker had seen. This knows nothing of revisions. */
interface Made {
  id: string;
  says: string;
  seen: Set<Made>;
}

const stateOf = (tab: Tab) => ({
  games: tab.endedGames().sort((one, other) => one.id.localeCompare(other.id)),
  questions: tab
    .questions()
    .map(({ one, other }) => [other.id, one?.revision, other.revision].join())
    .sort(),
  people: tab.family().all,
});

test.each(range(6))(
  "history %i ends the same everywhere, with nothing lost unasked",
  { timeout: 60_000 },
  async (seed) => {
    const below = seeded(seed);
    const pick = <T>(all: T[]) => all[below(all.length)];
    const phones: { device: Device; tab: Tab; seen: Set<Made> }[] = [];
    for (const device of [new Device(), new Device(), new Device()]) {
      phones.push({ device, tab: await device.open(), seen: new Set() });
    }
    type Phone = (typeof phones)[number];
    const made: Made[] = [];
    const backups: { file: Blob; seen: Set<Made> }[] = [];

    function note({ tab, seen }: Phone, id: string) {
      made.push({ id, says: String(tab.gameOf(id)?.start ?? DELETED), seen: new Set(seen) });
      seen.add(made[made.length - 1]);
    }
    async function save({ device, tab, seen }: Phone) {
      device.pickUp();
      backups.push({ file: await backupOf(tab), seen: new Set(seen) });
      return backups[backups.length - 1];
    }
    async function load({ device, tab, seen }: Phone, backup: (typeof backups)[number]) {
      device.pickUp();
      await tab.loadEverything(backup.file);
      for (const each of backup.seen) seen.add(each);
    }
    async function exchangeAll() {
      for (const phone of [...phones, ...phones]) {
        const backup = await save(phone);
        for (const other of phones) await load(other, backup);
        await load(pick(phones), pick(backups));
      }
      expect(stateOf(phones[1].tab)).toEqual(stateOf(phones[0].tab));
      expect(stateOf(phones[2].tab)).toEqual(stateOf(phones[0].tab));
    }

    for (let step = 0; step < 120; step++) {
      const [phone, kind] = [pick(phones), below(100)];
      const { device, tab } = phone;
      device.pickUp();
      const game: PadGame | undefined = pick(tab.padGames().filter(({ id }) => !tab.disputeOver(id)));
      const merged = pick(tab.family().all.filter(({ into }) => into));
      if (kind < 8) {
        tab.savePadGame(padEvening(step));
        note(phone, padEvening(step).id);
      } else if (kind < 30 && game) {
        // Few values, so that corrections undo each other too.
        const start = [(game.start[0] + 1 + below(2)) % 3, 0, 0];
        expect(tab.change(game, { start })).toBe(true);
        note(phone, game.id);
      } else if (kind < 38 && game) {
        if (tab.undo(game)) note(phone, game.id);
      } else if (kind < 42 && game) {
        tab.removePadGame(game.id);
        note(phone, game.id);
      } else if (kind < 47 && game) {
        const other = pick(phones);
        other.device.pickUp();
        await other.tab.receive(tab.pieceOf([tab.copyOf(unpacked(packed(game)) as PadGame)]));
        for (const each of phone.seen) if (each.id === game.id) other.seen.add(each);
      } else if (kind < 52) tab.mergeNames(pick(NAMES), pick(NAMES));
      else if (kind < 57) tab.rename(pick(NAMES), pick([...NAMES, `New ${step}`]), NAMES);
      else if (kind < 61 && merged) tab.separate(merged);
      else if (kind < 78) await save(phone);
      else if (backups.length) await load(phone, pick(backups));
      await tab.saved();
    }
    await exchangeAll();

    const [first] = phones;
    const { tab } = first;
    first.device.pickUp();
    const ids = [...new Set(made.map(({ id }) => id))];
    expect(tab.entries.keys().sort()).toEqual(ids.sort());
    for (const entry of tab.entries.all()) {
      const own = made.filter(({ id }) => id === entry.id);
      const latest = new Set(own.filter((each) => !own.some(({ seen }) => seen.has(each))).map(({ says }) => says));
      const kept = [
        ...(entry.heads.every(isCopy) ? [] : [DELETED]),
        ...rivalsIn(entry).map(({ start }) => String(start)),
      ];
      expect(kept.sort()).toEqual([...latest].sort());
      expect([!!tab.disputeOver(entry.id), !tab.gameOf(entry.id)]).toEqual([latest.size > 1, latest.has(DELETED)]);
    }
    for (const name of NAMES)
      expect(tab.family().namesOf(tab.presentName(name)).map(tab.whoIs)).toContain(tab.whoIs(name));

    while (tab.questions().length)
      tab.settle(tab.questions()[0], pick([tab.questions()[0].one, tab.questions()[0].other]));
    const answered = stateOf(tab);
    await exchangeAll();
    expect(stateOf(phones[2].tab)).toEqual(answered);
    expect(stateOf(await phones[1].device.open())).toEqual(answered);
  },
);
