/** The start page's parts that need the history. A newcomer loads none of it. */

import { openMistakes } from "../coach/mistakes";
import { streakOf } from "../coach/streak.svelte";
import { keptRatings, ratingIn } from "../progress/ratings";
import { ownName } from "./starting";

export { deleteTable } from "../history/tables";
export { default as StorageNotice } from "../offline/StorageNotice.svelte";
export { default as Finished } from "./Finished.svelte";

/** Of whoever is playing, as far as `Finished` has read it. Reactive. */
export const ownFigures = () => ({
  streak: streakOf(ownName()),
  mistakes: openMistakes(ownName()).length,
  rating: ratingIn(keptRatings(), ownName())?.rating,
});
