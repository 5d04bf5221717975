/** The tables that this browser holds or reaches over relays, by code. A rematch has its first table's entry. */

import * as v from "valibot";
import { collection } from "../../lib/platform/collection.svelte";

export interface Relayed {
  invitation: string;
  /** The host's secret key, on the device that holds the table. */
  key?: string;
}

export const relayed = collection<Relayed>("relayed", v.object({ invitation: v.string() }));

export const isRelayed = (code: string) => relayed.get(code) !== null;
export const isGuestAt = (code: string) => isRelayed(code) && !relayed.get(code)?.key;
