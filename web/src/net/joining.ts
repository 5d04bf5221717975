/** Getting a seat at somebody's table. */

import * as v from "valibot";
import { collection } from "../lib/platform/collection.svelte";
import { create, isRefusal, pending, pendingKey } from "./keys";
import { randomId } from "./routes";
import { saveTicket } from "./tables";
import type { TableView } from "./types";

/** The name is as the server will spell it. */
const joining = (code: string, name: string) => ({
  code,
  body: { name: name.trim().replace(/\s+/g, " ").normalize("NFC") },
});
const joinKey = (code: string, name: string) => pendingKey("POST tables/{code}/join", joining(code, name));

export const joinTable = (code: string, name: string) =>
  create("POST tables/{code}/join", joining(code, name)).then(saveTicket);

/** For a latecomer. Once the others have agreed, `collectSeats` joins with the same key. */
export async function askForSeat(code: string, player: number, name: string): Promise<void> {
  const route = "POST tables/{code}/players/{player}/take-over";
  const input = { ...joining(code, name), player };
  const key = pendingKey(route, input).get()?.key ?? randomId();
  joinKey(code, name).set(key);
  await create(route, { ...input, key }).catch((error) => {
    if (isRefusal(error)) joinKey(code, name).remove();
    throw error;
  });
}

/** Whether this browser has asked for a seat under this name, and has not got it yet. */
export const isJoining = (code: string, name: string) => joinKey(code, name).get() !== null;

/** Fetch the tokens of the seats that this browser has asked for, and that the table now shows. */
export function collectSeats({ code, seats }: TableView): Promise<unknown> {
  const granted = seats.filter(({ name, bot }) => !bot && isJoining(code, name));
  // After a failure, the next view tries again.
  return Promise.allSettled(granted.map(({ name }) => joinTable(code, name)));
}

export const tablesBeingJoined = () => pending.keys().flatMap((key) => /^\["tables\/(\w+)\/join"/.exec(key)?.[1] ?? []);

// The second release kept these keys in a list for each table.
const listed = collection<{ name: string; id: string }[]>(
  "joining",
  v.array(v.object({ name: v.string(), id: v.string() })),
);
for (const code of listed.keys()) {
  for (const { name, id } of listed.get(code) ?? []) joinKey(code, name).set(id);
  listed.remove(code);
}
