/** Learning of a further table over relays. */

import { tokensFor } from "../seats";
import { isRelayed, type Relayed, relayed } from "./tables";

/** A known table never gets another host, who would be sent its seats' tokens. False if it has one. */
export function addRelayed(code: string, entry: Relayed): boolean {
  if (!isRelayed(code) && !tokensFor(code).length) relayed.set(code, entry);
  return relayed.get(code)?.invitation === entry.invitation;
}

/** One invitation serves a table and all that follow from it. */
export function noteRematch(code: string, next: string | null | undefined): void {
  const entry = relayed.get(code);
  if (entry && next) addRelayed(next, entry);
}
