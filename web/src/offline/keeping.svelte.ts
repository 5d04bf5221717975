/** Having the browser keep its storage, from the moment that there is something to lose. */

import { untrack } from "svelte";
import { collection } from "../lib/platform/collection.svelte";
import { namesUnder } from "../lib/platform/storage";

/** `since` and `reminded`, in milliseconds since 1970. */
export const keeping = collection<number>("keeping");
let asked: Promise<boolean> | undefined;

/** True if the browser promises not to clear this site's storage by itself. Firefox asks the user, so once a page. */
export function keepStorage(): Promise<boolean> {
  asked ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
  return asked;
}

/** The mark also tells the start page, which reads no database for a newcomer, that there is a history. */
export function noteWorthKeeping(): void {
  if (untrack(() => keeping.get("since") === null || keeping.isUnsaved("since"))) keeping.set("since", Date.now());
  void keepStorage();
}

export const noteReminded = () => keeping.set("reminded", Date.now());

/** Earlier releases left no mark. Reactive. */
export const hasSomethingToKeep = () =>
  keeping.get("since") !== null || ["game.", "pad.", "club.member."].some((kind) => namesUnder(kind).length);
