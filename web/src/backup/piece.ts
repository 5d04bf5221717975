/** The history in a backup, as it must look to be let in. */

import * as v from "valibot";
import { type Copy, MOST_APART } from "../history/game";
import { isRevision } from "../history/revisions";
import { isPadGame } from "../pad/game/game";
import { padGameOf } from "../pad/game/played";

const REVISION = v.custom(isRevision);
const [TEXTS, NUMBERS] = [v.array(v.string()), v.array(v.number())];
const CELLS = v.array(v.nullable(v.number()));

const COPY = v.pipe(
  v.looseObject({
    id: v.string(),
    revision: REVISION,
    players: TEXTS,
    rounds: v.array(v.object({ bids: CELLS, tricks: CELLS })),
    apart: v.pipe(TEXTS, v.maxLength(MOST_APART)),
  }),
  v.check((copy) => isPadGame(padGameOf(copy as unknown as Copy))),
);
const TOMBSTONE = v.object({ revision: REVISION, deleted: v.literal(true), same: v.optional(v.string()) });

const TABLE = v.object({
  code: v.string(),
  endedAt: v.string(),
  seats: NUMBERS,
  tokens: TEXTS,
  totals: NUMBERS,
  winners: NUMBERS,
  caveats: v.optional(TEXTS),
  hinted: v.optional(NUMBERS),
});

const GAME = v.pipe(
  v.object({
    id: v.string(),
    heads: v.pipe(v.array(v.union([TOMBSTONE, COPY])), v.nonEmpty()),
    table: v.optional(TABLE),
    clubs: v.optional(v.record(v.string(), v.object({}))),
    like: v.optional(v.string()),
    record: v.optional(v.object({})),
  }),
  v.check(({ id, heads }) => heads.every((head) => !("id" in head) || head.id === id)),
);

const PERSON = v.object({
  id: v.string(),
  name: v.string(),
  former: TEXTS,
  into: v.nullish(v.string()),
  revision: v.union([v.literal(""), REVISION]),
});

export const PIECE = v.object({ games: v.array(GAME), people: v.array(PERSON) });
