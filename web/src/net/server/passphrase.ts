/** A server may want a passphrase for new tables. It is asked for once, and kept. */

import { stored } from "../../lib/platform/storage";
import { ApiError } from "../backend";

const OPENS_SOMETHING = /^(tables|clubs|daily\/[^/]+|reviews\/[^/]+\/what-if)$/;
const REFUSALS = ["server-passphrase-needed", "server-passphrase-wrong"];
const kept = stored<string>(
  "passphrase",
  1,
  () => "",
  (data) => typeof data === "string",
);

/** Calls `send` with the header, and again with what the player types for as long as that is refused. */
export async function withPassphrase<T>(
  method: string,
  path: string,
  send: (headers: Record<string, string>) => Promise<T>,
): Promise<T> {
  let passphrase = method === "POST" && OPENS_SOMETHING.test(path) ? kept.read() : "";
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
