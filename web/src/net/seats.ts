/** The tokens of this browser's seats. All reading is reactive. */

import { untrack } from "svelte";
import * as v from "valibot";
import { collection } from "../lib/platform/collection.svelte";
import { t } from "../lib/platform/i18n.svelte";
import { toast } from "../lib/ui/notify.svelte";

/** Enough of a token to tell the seats of one table apart. */
const TOKEN_TAIL = 8;
export const TOKEN = v.pipe(v.string(), v.regex(/^[\x21-\x7e]+$/));

const seats = collection<string>("seat", TOKEN);
const unclaimed = collection<boolean>("unclaimed");
const keyOf = (code: string, token: string) => `${code}.${token.slice(-TOKEN_TAIL)}`;

export const tokensFor = (code: string) => seats.all(`${code}.`);

export const heldSeats = () =>
  seats.keys().flatMap((key) => {
    const token = seats.get(key);
    return token ? [{ code: key.split(".")[0], token }] : [];
  });

/** Ignores a malformed token, and never overwrites a stored one: a damaged link must not cost the seat. */
export function saveSeat(code: string, token: string): void {
  const key = keyOf(code, token);
  if (!v.is(TOKEN, token) || untrack(() => seats.get(key))) return;
  if (!seats.set(key, token)) toast(t("net-cannot-store"), "error");
}

/** Whether a seat has left this device, and the player who remains has not yet asked for their hand. */
export const isUnclaimed = (code: string) => unclaimed.get(code) ?? false;
export const claimHand = unclaimed.remove;

export function removeSeat(code: string, token: string): void {
  // First, so that no other tab sees one seat left and no mark.
  if (tokensFor(code).some((other) => other !== token)) unclaimed.set(code, true);
  else unclaimed.remove(code);
  seats.remove(keyOf(code, token));
}
