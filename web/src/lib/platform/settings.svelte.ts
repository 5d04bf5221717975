/** Each player's own preferences, kept in their browser. */

import { MediaQuery } from "svelte/reactivity";
import { stored } from "./storage";

export const LANGUAGES = ["en", "hu", "de", "fr", "it"] as const;
export type Language = (typeof LANGUAGES)[number];

const CHOICES = {
  language: ["auto", ...LANGUAGES],
  theme: ["auto", "light", "dark"],
  speed: ["normal", "slow", "fast"],
} as const;

const DEFAULTS = {
  name: "",
  language: "auto" as (typeof CHOICES.language)[number],
  theme: "auto" as (typeof CHOICES.theme)[number],
  speed: "normal" as (typeof CHOICES.speed)[number],
  reduceMotion: false,
  sound: false,
  vibration: false,
  liftFirst: true,
  largeCards: false,
  shortcuts: true,
  tutorialOffered: false,
};
export type Settings = typeof DEFAULTS;

const isObject = (data: unknown) => typeof data === "object" && data !== null;
const store = stored<Partial<Settings>>("settings", 1, () => ({}), isObject);

function understood(found: Partial<Settings>): Settings {
  const choices: Record<string, readonly unknown[] | undefined> = CHOICES;
  const fits = ([key, value]: [string, unknown]) =>
    typeof value === typeof DEFAULTS[key as keyof Settings] && (choices[key]?.includes(value) ?? true);
  return { ...DEFAULTS, ...Object.fromEntries(Object.entries(found).filter(fits)) };
}

const current = $state(understood(store.read()));
store.watch((found) => Object.assign(current, understood(found)));

/** Reactive, and saved by assigning: `settings.sound = true`. */
export const settings: Settings = new Proxy(current, {
  set(target, key, value) {
    store.update((found) => ({ ...found, [key]: value }));
    return Reflect.set(target, key, value);
  },
});

const systemDark = new MediaQuery("prefers-color-scheme: dark");
const systemStill = new MediaQuery("prefers-reduced-motion: reduce");

export const isDark = () => (settings.theme === "auto" ? systemDark.current : settings.theme === "dark");
export const isStill = () => settings.reduceMotion || systemStill.current;
