/** Values as `localStorage` and a backup's `entries` hold them, and which of them belong in the history. */

import * as v from "valibot";
import type { Shelf } from "../lib/platform/shelf.svelte";
import { parsed, STORAGE_PREFIX } from "../lib/platform/storage";
import { STORED_GAME, type StoredGame } from "../net/games";
import { TOKEN } from "../net/seats";
import { GAME_VERSION, isPadGame, upgraded } from "../pad/game/game";
import { nameKey } from "../pad/game/names";
import { copyOf } from "../pad/game/played";
import { newPerson, type RevisedPerson } from "./family.svelte";
import { isCopy } from "./game";
import { type Arrival, type Arriving, merge, pieceOf, saveEntry } from "./history";
import { root } from "./revisions";
import { days, entries, type OfferedFile, offeredFiles, plainShelves, tallies } from "./shelves";
import { arrivingFrom } from "./tables";

/** The stored text under each whole key. */
export type Texts = Record<string, string>;

export interface Found {
  games: Arriving[];
  people: RevisedPerson[];
  values: [shelf: Shelf<unknown>, key: string, value: unknown][];
  /** The keys that all this came from. */
  used: Set<string>;
  /** Whether a pad's game could not be read. */
  isDamaged: boolean;
}

const MERGE = v.object({ spelling: v.string(), name: v.string() });
const FINISHED = v.object({
  ...STORED_GAME.entries,
  id: v.string(),
  phase: v.literal("finished"),
  players: v.array(v.string()),
  rules: v.object({ max_hand: v.number() }),
  rounds: v.array(v.object({})),
});

/** Calls `take` for each value of this kind. One that is damaged or newer is left where it is. */
function each(
  texts: Texts,
  kind: string,
  take: (key: string, data: unknown, whole: string) => void,
  version = 1,
): void {
  const start = STORAGE_PREFIX + kind;
  for (const [whole, text] of Object.entries(texts)) {
    if (!`${whole}.`.startsWith(`${start}.`) || whole.endsWith(".unreadable")) continue;
    const value = parsed(text);
    if (!(value?.version > version)) take(whole.slice(start.length + 1), value?.data, whole);
  }
}

export function foundIn(texts: Texts): Found {
  const found: Found = { games: [], people: [], values: [], used: new Set(), isDamaged: false };
  const seats = new Map<string, [whole: string, token: string][]>();
  each(texts, "seat", (key, token, whole) => {
    const [code] = key.split(".");
    if (v.is(TOKEN, token)) seats.set(code, [...(seats.get(code) ?? []), [whole, token]]);
  });

  each(texts, "game", (code, game, whole) => {
    if (!v.is(FINISHED, game)) return;
    const held = new Map(seats.get(code));
    found.games.push(arrivingFrom(game as StoredGame, [...held.values()]));
    const marks = ["seen", "unclaimed"].map((kind) => `${STORAGE_PREFIX}${kind}.${code}`);
    for (const key of [whole, ...held.keys(), ...marks]) found.used.add(key);
  });

  const takePadGame = (_: string, data: unknown, whole: string) => {
    const game = upgraded(data);
    found.isDamaged ||= !isPadGame(game);
    if (!isPadGame(game)) return;
    found.games.push(...pieceOf([copyOf(game)]).games);
    found.used.add(whole);
  };
  each(texts, "pad.game", takePadGame, GAME_VERSION);

  each(texts, "pad.merge", (_, merge, whole) => {
    if (!v.is(MERGE, merge)) return;
    const [from, into] = [newPerson(merge.spelling), newPerson(merge.name)];
    const revision = root([nameKey(merge.spelling), nameKey(merge.name)]);
    found.people.push(into, ...(from.id === into.id ? [] : [{ ...from, into: into.id, revision }]));
    found.used.add(whole);
  });

  for (const { shelf, shape } of plainShelves) {
    each(texts, shelf.name, (key, value, whole) => {
      if (!v.is(shape, value)) return;
      found.values.push([shelf, key, value]);
      found.used.add(whole);
    });
  }
  return found;
}

/** Earlier releases offered a club their own games as files too, and kept the offer without its bytes once it was taken. */
function addOffer(key: string, offer: OfferedFile): void {
  const entry = entries.get(offer.id);
  if (entry) saveEntry({ ...entry, clubs: { [offer.club]: {}, ...entry.clubs } });
  else if (offer.bytes !== null) offeredFiles.set(key, offer);
}

/** Of a value without revisions, the one that is here stays, unless its shelf joins the two. */
export function addFound(found: Found): Arrival {
  const arrival = merge(found);
  const isGone = (id: string) => entries.get(id)?.heads.some(isCopy) === false;
  const goneTables = new Set(found.games.flatMap(({ id, table }) => (table && isGone(id) ? table.code : [])));
  for (const [shelf, key, value] of found.values) {
    const isOrphan = shelf === tallies ? isGone(key.split(".")[0]) : shelf === days && goneTables.has(key);
    if (isOrphan) continue;
    const [ours, join] = [shelf.get(key), plainShelves.find((each) => each.shelf === shelf)?.join];
    if (ours !== null) {
      if (join) shelf.set(key, join(ours as never, value as never));
    } else if (shelf === offeredFiles) addOffer(key, value as OfferedFile);
    else shelf.set(key, value);
  }
  return arrival;
}

export const plainTexts = (): Texts =>
  Object.fromEntries(
    plainShelves.flatMap(({ shelf }) =>
      shelf
        .keys()
        .map((key) => [
          STORAGE_PREFIX + [shelf.name, key].filter(Boolean).join("."),
          JSON.stringify({ version: 1, data: shelf.get(key) }),
        ]),
    ),
  );
