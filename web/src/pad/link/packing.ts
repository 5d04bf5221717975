/** A finished game as the text after a link's `#`, which no server sees. */

import { MOST_APART } from "../../history/game";
import { isRevision } from "../../history/revisions";
import { isOver, isPadGame, newGame, type PadGame } from "../game/game";
import { MAX_NAME_LENGTH } from "../game/names";
import { range } from "../game/rules";

/** Version 1 lacks the last two fields, so its game is a root. */
const VERSION = 2;
const MAX_LENGTH = 10_000;
const NO_NUMBER = "-";

export function packed(game: PadGame): string {
  const { id, playedAt, players, firstDealer, maxHand, lead, endedEarly, start, bots } = game;
  const cells = game.rounds.flatMap(({ bids, tricks }) => [...bids, ...tricks]);
  const sheet = cells.map((cell) => cell?.toString(11) ?? NO_NUMBER).join("");
  const fields = [VERSION, id, playedAt, players, firstDealer, maxHand, lead, endedEarly, start, bots, sheet];
  const bytes = new TextEncoder().encode(JSON.stringify([...fields, game.revision, game.apart ?? []]));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** Null for a link that is cut short or holds no finished game. */
export function unpacked(text: string): PadGame | null {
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
    const [revision, apart] = version === VERSION ? more : [undefined, []];
    if (version !== 1 && !isRevision(revision)) return null;
    const cells = [...sheet].map((cell) => (cell === NO_NUMBER ? null : Number.parseInt(cell, 11)));
    const line = (index: number) => cells.slice(index * players.length, (index + 1) * players.length);
    const count = players.length ? Math.ceil(cells.length / players.length / 2) : 0;
    const rounds = range(count).map((index) => ({ bids: line(2 * index), tricks: line(2 * index + 1) }));
    const away = rounds[count - 1].tricks.map((taken) => taken === null);
    const game = {
      ...newGame({ players, firstDealer, maxHand, lead }),
      ...{ id, revision, apart, playedAt, start, bots, rounds, away },
      endedEarly: endedEarly === true,
    };
    return isPadGame(game) && isOver(game) && suitsSeason(game) ? game : null;
  } catch {
    return null;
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
