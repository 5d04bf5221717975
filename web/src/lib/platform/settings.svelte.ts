/** Each player's own preferences, kept in their browser. */

import * as v from "valibot";
import { stored } from "./storage";

export const LANGUAGES = ["en", "hu", "de", "fr", "it"] as const;
export type Language = (typeof LANGUAGES)[number];

const flag = (usual: boolean) => v.fallback(v.boolean(), usual);
const SETTINGS = v.object({
  name: v.fallback(v.string(), ""),
  language: v.fallback(v.picklist(["auto", ...LANGUAGES]), "auto"),
  theme: v.fallback(v.picklist(["auto", "light", "dark"]), "auto"),
  speed: v.fallback(v.picklist(["normal", "slow", "fast"]), "normal"),
  reduceMotion: flag(false),
  sound: flag(false),
  vibration: flag(false),
  liftFirst: flag(true),
  largeCards: flag(false),
  shortcuts: flag(true),
  tutorialOffered: flag(false),
});

const store = stored("settings", {}, v.object({}));
const current = $state(v.parse(SETTINGS, store.read()));
store.watch((found) => Object.assign(current, v.parse(SETTINGS, found)));

/** Reactive, and saved by assigning: `settings.sound = true`. */
export const settings = new Proxy(current, {
  set(target, key, value) {
    store.update((found) => ({ ...found, [key]: value }));
    return Reflect.set(target, key, value);
  },
});

/** Svelte's own `MediaQuery` would bring all its reactive classes to the start page. */
function mediaQuery(query: string) {
  const list = matchMedia(`(${query})`);
  const state = $state({ current: list.matches });
  list.addEventListener("change", () => (state.current = list.matches));
  return state;
}

const systemDark = mediaQuery("prefers-color-scheme: dark");
const systemStill = mediaQuery("prefers-reduced-motion: reduce");

export const isDark = () => (settings.theme === "auto" ? systemDark.current : settings.theme === "dark");
export const isStill = () => settings.reduceMotion || systemStill.current;
