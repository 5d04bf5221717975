/** Founding a club: a new one, one for a table's players, or one from "Download everything". */

import * as v from "valibot";
import { collection } from "../../lib/platform/collection.svelte";
import { t } from "../../lib/platform/i18n.svelte";
import { parsed } from "../../lib/platform/storage";
import { create, isRefusal } from "../../net/keys";
import { randomId } from "../../net/routes";
import type { Schemas } from "../../net/types";
import { becomeMember } from "../clubs";
import { keyOf, unkeptCodes } from "../store";

/** At a server's table. */
export interface Seat {
  code: string;
  token: string;
}

const NO_TABLE = "-";
/** As much as a server takes, and time enough to send it. */
const MAX_BYTES = 48_000_000;
const IMPORT_MS = 300_000;

const asked = collection<{ name: string; member: string; key: string }>(
  "club.founding",
  v.object({ name: v.string(), member: v.string(), key: v.string() }),
);

/** A club that was asked for, and may exist although no answer came. Reactive. */
export const unanswered = (seat?: Seat) => asked.get(seat?.code ?? NO_TABLE);

async function becomeFounder(founded: Schemas["Founded"]): Promise<string> {
  unkeptCodes.set(keyOf(founded), founded.recovery);
  await becomeMember(founded);
  return founded.club;
}

/** Gives the club's id. */
export async function found(name: string, member: string, seat?: Seat): Promise<string> {
  const [place, body] = [seat?.code ?? NO_TABLE, { name, member }];
  // A table has one club, so another name must lead its founder to that one too.
  const key = unanswered(seat)?.key ?? randomId();
  asked.set(place, { ...body, key });
  try {
    const asking = seat ? create("POST tables/{code}/club", { ...seat, key, body }) : create("POST clubs", { body });
    const club = await becomeFounder(await asking);
    asked.remove(place);
    return club;
  } catch (error) {
    if (isRefusal(error)) asked.remove(place);
    throw error;
  }
}

const EXPORT = v.object({
  format: v.literal("grasshopper-club"),
  name: v.string(),
  members: v.array(v.object({ name: v.string(), removed: v.boolean() })),
  games: v.array(v.unknown()),
});

/** Enough to ask who is loading it. The server checks the rest. */
export async function readExport(file: Blob) {
  if (file.size > MAX_BYTES) throw new Error(t("file-too-large", { limit: MAX_BYTES }));
  const body = new Blob([await file.arrayBuffer()]);
  const club = parsed(await body.text());
  if (!v.is(EXPORT, club)) throw new Error(t("club-load-other"));
  const members = club.members.filter(({ removed }) => !removed).map(({ name }) => name);
  return { body, name: club.name, members, count: club.games.length };
}

export const moveIn = (body: Blob, member: string) =>
  create("POST clubs/import", { body, query: { member }, timeoutMs: IMPORT_MS }).then(becomeFounder);
