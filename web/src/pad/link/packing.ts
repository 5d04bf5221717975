/** A finished game as the text after a link's `#`, which no server sees. */

import { MOST_APART } from "../../history/game";
import { isRevision } from "../../history/revisions";
import { t } from "../../lib/platform/i18n.svelte";
import { unknownRule } from "../../lib/rules";
import { isOver, isPadGame, newGame, type PadGame, ruleFields, rulesOf } from "../game/game";
import { MAX_NAME_LENGTH } from "../game/names";
import { range } from "../game/rules";

/** By version, how many fields follow the sheet: the revision and `apart`, and then the house rules. */
const MORE_FIELDS: Record<number, number> = { 1: 0, 2: 2, 3: 3 };
const MAX_LENGTH = 10_000;
const NO_NUMBER = "-";

export function packed(game: PadGame): string {
  const { id, playedAt, players, firstDealer, maxHand, lead, house, endedEarly, start, bots } = game;
  const cells = game.rounds.flatMap(({ bids, tricks }) => [...bids, ...tricks]);
  const sheet = cells.map((cell) => cell?.toString(11) ?? NO_NUMBER).join("");
  const fields = [house ? 3 : 2, id, playedAt, players, firstDealer, maxHand, lead, endedEarly, start, bots, sheet];
  const more = [game.revision, game.apart ?? [], ...(house ? [house] : [])];
  const bytes = new TextEncoder().encode(JSON.stringify([...fields, ...more]));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** Or why not: the link is cut short, holds no finished game, or has a rule that is not known here. */
export function unpacked(text: string): PadGame | string {
  const damaged = t("pad-shared-damaged");
  try {
    // A message may end its sentence right after the link.
    const base64 = text
      .slice(0, MAX_LENGTH)
      .replace(/[^\w-]+$/, "")
      .replaceAll("-", "+")
      .replaceAll("_", "/");
    const json = new TextDecoder().decode(Uint8Array.from(atob(base64), (each) => each.charCodeAt(0)));
    const [version, id, playedAt, players, firstDealer, maxHand, lead, endedEarly, start, bots, sheet, ...more] =
      JSON.parse(json);
    const [revision, apart = [], house = null] = more;
    if (more.length !== MORE_FIELDS[version] || (version !== 1 && !isRevision(revision))) return damaged;
    const rule = unknownRule(house);
    if (rule) return t("house-unknown", { rule: rule.slice(0, 40) });
    const cells = [...sheet].map((cell) => (cell === NO_NUMBER ? null : Number.parseInt(cell, 11)));
    const line = (index: number) => cells.slice(index * players.length, (index + 1) * players.length);
    const count = players.length ? Math.ceil(cells.length / players.length / 2) : 0;
    const rounds = range(count).map((index) => ({ bids: line(2 * index), tricks: line(2 * index + 1) }));
    const away = rounds[count - 1].tricks.map((taken) => taken === null);
    const game = {
      ...newGame({ players, firstDealer, maxHand, lead, house }),
      ...{ id, revision, apart, playedAt, start, bots, rounds, away },
      endedEarly: endedEarly === true,
    };
    return isPadGame(game) && isOver(game) && suitsSeason(game) ? { ...game, ...ruleFields(rulesOf(game)) } : damaged;
  } catch {
    return damaged;
  }
}

/** One game that the season refuses would stop all of it. */
function suitsSeason({ id, apart = [], playedAt, players, bots }: PadGame): boolean {
  const isName = (name: string) =>
    /[^\p{Cf}\s]/u.test(name) &&
    !/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/u.test(name) &&
    [...name].length <= MAX_NAME_LENGTH;
  const isDate =
    playedAt === null || (/^(19|2\d)\d\d-[\dT:.+Z-]{5,30}$/.test(playedAt) && Date.parse(playedAt) > Date.UTC(1901, 0));
  const spellings = new Set(players.map((name) => name.normalize("NFKC").toLowerCase().trim()));
  return (
    Array.isArray(apart) &&
    apart.length <= MOST_APART &&
    [id, ...apart].every((each) => typeof each === "string" && /^[\w-]{1,100}$/.test(each)) &&
    isDate &&
    players.every(isName) &&
    spellings.size === players.length &&
    bots.every((level) => (level ?? "").length <= 100)
  );
}
