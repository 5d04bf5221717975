/** The people of this device. Somebody is stored once they are renamed or merged: until then a name is all there is. */

import { t } from "../lib/platform/i18n.svelte";
import { settings } from "../lib/platform/settings.svelte";
import { nameKey } from "../pad/game/names";
import { People, type Person } from "./people";
import { after, byKeys, changes, heads } from "./revisions";
import { author, forgetRatings, persons } from "./shelves";

export interface RevisedPerson extends Person {
  /** Empty for one who is only pointed at. */
  revision: string;
}

/** What whoever types no name is seated as, in each language. Stored games have these, so none may go. */
export const NAMELESS = ["Player", "Játékos", "Spieler", "Joueur", "Giocatore"];
const isNameless = (name: string) => NAMELESS.some((each) => nameKey(each) === nameKey(name));
const storedName = (name: string) => (isNameless(name) ? NAMELESS[0] : name);
const keyOf = (name: string) => nameKey(storedName(name));

const distinct = (names: string[], except: string) =>
  names.filter((name, at) => keyOf(name) !== keyOf(except) && names.map(keyOf).indexOf(keyOf(name)) === at);

/** Of independent changes the longer line wins, and the other's names stay as former ones, so that no game is orphaned. */
function settled(copies: RevisedPerson[]): Person {
  const [{ id, name, into }] = [...copies].sort(byKeys((each) => [-changes(each.revision)]));
  const names = copies.flatMap((each) => [...each.former, each.name]);
  return { id, name, former: distinct(names, name), into };
}

const present = $derived.by(() => {
  const stored: Person[] = persons.all().map(settled);
  const isTaken = stored.some((each) => [each.name, ...each.former].some(isNameless));
  const all = (isTaken ? stored : [...stored, unstored(NAMELESS[0])]).sort(byKeys((each) => [each.id]));
  return new People(
    all.map(({ id, name, former, into }) => ({
      id,
      name: isNameless(name) ? t("ui-player") : name,
      former: [name, ...former].some(isNameless) ? [...former, ...NAMELESS] : former,
      // Two devices may each have given this name to somebody.
      into: into ?? all.find((other) => other.id < id && keyOf(other.name) === keyOf(name))?.id ?? null,
    })),
  );
});

/** Reactive, as are the next four. */
export const family = (): People => present;
export const presentName = (typed: string) => present.called(typed)?.name ?? typed;
/** Equal for all the names of one person. */
export const whoIs = (typed: string) => nameKey(presentName(typed));
export const isSamePerson = (one: string, other: string) => whoIs(one) === whoIs(other);
export const formerNames = (person: Person) =>
  distinct(person.former, person.name).map((name) => (isNameless(name) ? t("ui-player") : name));

/** The id follows from the name, so that two devices which store somebody mean the same person. */
export function newPerson(name: string, number = 1): RevisedPerson {
  return { id: `${keyOf(name)}#${number}`, name: storedName(name), former: [], into: null, revision: "" };
}

const unstored = (name: string, number = 1): RevisedPerson =>
  persons.get(newPerson(name, number).id) ? unstored(name, number + 1) : newPerson(name, number);

export function mergePeople(arriving: RevisedPerson[]): void {
  for (const person of arriving) {
    forgetRatings();
    const all = [...(persons.get(person.id) ?? []), person];
    persons.set(
      person.id,
      heads(all, (one, other) => JSON.stringify(one) === JSON.stringify(other)),
    );
  }
}

/** The id of whoever has this name themselves, who is stored if they were not. */
function idOf(name: string): string {
  const known = present.named(name)?.id ?? "";
  if (persons.get(known)) return known;
  const person = unstored(name);
  mergePeople([person]);
  return person.id;
}

function revise(id: string, change: (person: Person) => Partial<Person>): void {
  const copies = persons.get(id) ?? [];
  const revision = after(
    copies.map((each) => each.revision),
    author(),
  );
  const person = settled(copies);
  forgetRatings();
  persons.set(id, [{ ...person, ...change(person), revision }]);
}

export function mergeNames(spelling: string, name: string): void {
  if (isSamePerson(spelling, name)) return;
  const [from, into] = [presentName(spelling), presentName(name)].map(idOf);
  revise(from, () => ({ into }));
}

export function separate({ id, name }: Person): void {
  const whole = present.called(name);
  // In a circle of merges, they would follow this one out.
  if (whole?.into && whole.id !== id) revise(whole.id, () => ({ into: null }));
  revise(id, () => ({ into: null }));
}

/** A name that somebody else has makes a merge, which can be separated. `others` are the names in the games. */
export function rename(old: string, name: string, others: string[]): void {
  const [id, bearer] = [idOf(presentName(old)), present.named(name)];
  const isTaken = bearer ? bearer.id !== id : others.some((each) => keyOf(each) === keyOf(name));
  if (isSamePerson(settings.name, old)) settings.name = name;
  if (isTaken) {
    if (bearer && isSamePerson(old, name)) separate(bearer);
    mergeNames(old, name);
  } else revise(id, (was) => ({ name: storedName(name), former: distinct([...was.former, was.name], name) }));
}

/** Games under that name are then somebody else's. */
export function forgetName({ id }: Person, name: string): void {
  revise(id, ({ former }) => ({ former: distinct(former, name) }));
}
