/** Keyboard shortcuts. Components add theirs while they are on screen, and `?` lists them all. */

import { onMount } from "svelte";
import { settings } from "./settings.svelte";

export interface Shortcut {
  /** Values of `KeyboardEvent.key`, letters in lower case. */
  keys: string[];
  label: string;
  /** How the list writes the keys, if not one by one. */
  shown?: string;
  run: (key: string) => void;
}

class Shortcuts {
  sources = $state.raw<(() => Shortcut[])[]>([]);
  listOpen = $state(false);

  get all(): Shortcut[] {
    return this.sources.flatMap((source) => source());
  }
}
export const shortcuts = new Shortcuts();

/** Call this while a component is being set up. */
export function useShortcuts(source: () => Shortcut[]): void {
  onMount(() => {
    shortcuts.sources = [...shortcuts.sources, source];
    return () => {
      shortcuts.sources = shortcuts.sources.filter((each) => each !== source);
    };
  });
}

export function onShortcutKey(event: KeyboardEvent): void {
  const key = event.key?.length === 1 ? event.key.toLowerCase() : event.key;
  const fields = key?.length === 1 ? "input:not([type=radio], [type=checkbox], [type=range])" : "input";
  const typing = event.target instanceof Element && event.target.closest(`${fields}, select, textarea`);
  if (typing || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (document.querySelector("dialog[open]") || (key?.length === 1 && !settings.shortcuts)) return;
  const shortcut = shortcuts.all.find((each) => each.keys.includes(key));
  if (!shortcut && key !== "?") return;
  event.preventDefault();
  // Only the arrows repeat while they are held.
  if (event.repeat && key.length === 1) return;
  if (shortcut) shortcut.run(key);
  else shortcuts.listOpen = true;
}
