/** The table of cases that `grasshopper.history` answers too. */

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { nameKey } from "../pad/game/names";
import { rivals, rootOf } from "./copies";
import type { PlayedGame } from "./game";
import { candidates, likeness } from "./likeness";
import { People } from "./people";
import { after, heads } from "./revisions";

const CASES = JSON.parse(readFileSync("../tests/history/cases.json", "utf-8"));
const USUAL = { start: [0, 0, 0], ended_early: false, apart: [] };

const variant = (name: string, revision = ""): PlayedGame => ({
  ...USUAL,
  ...CASES.game,
  ...CASES.variants[name],
  revision,
});
const seated = (name: string) => ({ game: variant(name), people: variant(name).players.map(nameKey) });
const orders = <T>(all: T[]): T[][] =>
  all.length < 2 ? [all] : all.flatMap((first, at) => orders(all.toSpliced(at, 1)).map((rest) => [first, ...rest]));

test.each(Object.entries(CASES.roots))("the root of %s", (name, root) => {
  expect(rootOf(variant(name))).toBe(root);
});

test.each<[string[], string, string]>(CASES.after)("a change after %j by %s", (known, author, revision) => {
  expect(after(known, author)).toBe(revision);
});

test.each<[string[], string[]]>(CASES.heads)("the heads of %j, in any order and repeated", (given, expected) => {
  for (const order of orders(given)) {
    const copies = [...order, ...order].map((revision) => ({ revision }));
    expect(heads(copies, () => true).map(({ revision }) => revision)).toEqual(expected);
  }
});

test.each<[[string, string][], string[]]>(CASES.rivals)("the rivals among %j, in any order", (given, expected) => {
  const copies = new Map(given.map(([name, revision]) => [name, variant(name, revision)]));
  for (const order of orders([...copies.values()])) {
    expect(rivals(order)).toEqual(expected.map((name) => copies.get(name)));
  }
});

test.each(Object.entries(CASES.likeness))("the likeness of %s, either way round", (name, how) => {
  const [one, other] = [seated("game"), seated(name)];
  expect([likeness(one, other), likeness(other, one)]).toEqual([how, how]);
  if (how) expect(candidates([one, other])).toEqual([[one, other]]);
});

test.each(Object.entries(CASES.called))("whose the name %s is", (name, id) => {
  expect(new People(CASES.people).called(name)?.id ?? null).toBe(id);
});
