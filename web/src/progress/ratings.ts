/** Each person's rating, which is the one in this device's season. Python works it out, and the answer is kept. */

import { isSamePerson } from "../history/family.svelte";
import { KEPT_RATINGS, own } from "../history/shelves";
import { release } from "../lib/platform/release";
import { parsed } from "../lib/platform/storage";
import { engine } from "../net/device/status.svelte";
import { reach } from "../net/reach.svelte";
import type { Schemas } from "../net/types";

export type Ratings = Schemas["OwnRatings"];

/** No rating is worth fetching or starting the engine for. Reactive, as are the next two. */
export const canRate = () => reach.server || engine.state === "running";

/** Null once the games or the people have changed. */
export const keptRatings = (): (Ratings & { version: string }) | null => parsed(own.get(KEPT_RATINGS));

export const areRatingsDue = () => keptRatings()?.version !== release.version && canRate();

export const ratingIn = (ratings: Ratings | null | undefined, name: string) =>
  ratings?.players.find((each) => isSamePerson(each.name, name));

/** Reads the whole history. With a game's id, the answer also says how that moved each rating. */
export const askRatings = async (signal: AbortSignal, game?: string) => (await import("./asking")).ask(signal, game);
