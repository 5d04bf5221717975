/** What every device keeps of a table in play, so that any player can carry its game on. None of it is secret. */

import * as v from "valibot";
import { collection } from "../../lib/platform/collection.svelte";
import type { Schemas, TableRecord } from "../types";
import type { Succession } from "./succession";

interface Kept extends Succession {
  seats: (Omit<Schemas["ContinuedSeat"], "token_hash"> & { id: number; name: string })[];
  clock: number | null;
  /** When it was first seen. */
  at: number;
}

const list = v.array(v.unknown());
export const successions = collection<Kept>("succession", v.object({ heirs: list, seats: list }));
/** The finished rounds. */
export const recordsSoFar = collection<TableRecord>("so-far", v.object({ rounds: list }));
