/** A server may want a passphrase for new tables. It is asked for once, and kept. */

import * as v from "valibot";
import { stored } from "../../lib/platform/storage";
import { ApiError } from "../backend";
import type { Route } from "../routes";

const OPENING: Route[] = [
  "POST tables",
  "POST clubs",
  "POST clubs/import",
  "POST tables/{code}/club",
  "POST daily/{day}",
  "POST reviews/{review_id}/what-if",
];
const REFUSALS = ["server-passphrase-needed", "server-passphrase-wrong"];
const kept = stored("passphrase", "", v.string());

/** Calls `send` with the header, and again with what the player types for as long as that is refused. */
export async function withPassphrase<T>(
  route: Route,
  send: (headers: Record<string, string>) => Promise<T>,
): Promise<T> {
  let passphrase = OPENING.includes(route) ? kept.read() : "";
  for (let typed = false; ; typed = true) {
    try {
      const answer = await send(passphrase ? { "X-Grasshopper-Passphrase": encodeURIComponent(passphrase) } : {});
      if (typed) kept.write(passphrase);
      return answer;
    } catch (error) {
      if (!(error instanceof ApiError && REFUSALS.includes(error.code))) throw error;
      const { askForPassphrase } = await import("./PassphraseDialog.svelte");
      passphrase = await askForPassphrase(typed ? error.message : "");
      if (!passphrase) throw error;
    }
  }
}
