/** People, and whose a typed name is. The twin of `grasshopper.history.people`. */

import { nameKey } from "../pad/game/names";

export interface Person {
  id: string;
  name: string;
  former: string[];
  /** The id of the person whom this one counts as. */
  into?: string | null;
}

/** Of two who have a name, it is the one's who has it now, and then the one's who is given first. */
export class People {
  readonly #byId: Map<string, Person>;
  readonly #byName: Map<string, Person>;

  constructor(readonly all: Person[]) {
    const lastFirst = [...all].reverse();
    this.#byId = new Map(all.map((each) => [each.id, each]));
    this.#byName = new Map([
      ...lastFirst.flatMap((each) => each.former.map((name) => [nameKey(name), each] as const)),
      ...lastFirst.map((each) => [nameKey(each.name), each] as const),
    ]);
  }

  /** Before any merges. */
  named = (typed: string) => this.#byName.get(nameKey(typed));

  /** After any merges. */
  called(typed: string): Person | undefined {
    let person = this.named(typed);
    const path: string[] = [];
    while (person?.into && this.#byId.has(person.into) && !path.includes(person.id)) {
      path.push(person.id);
      person = this.#byId.get(person.into);
    }
    if (!person || !path.includes(person.id)) return person;
    // Merges that run in a circle all mean one person, wherever the circle is entered.
    return this.#byId.get(path.slice(path.indexOf(person.id)).sort()[0]);
  }

  /** All that mean the same person as this one, with the present name first. */
  namesOf(typed: string): string[] {
    const person = this.called(typed);
    const same = this.all.filter((each) => person && this.called(each.name) === person);
    return [person?.name ?? typed, ...same.flatMap((each) => [each.name, ...each.former])];
  }
}
