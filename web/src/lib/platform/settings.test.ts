import { expect, test } from "vitest";
import { settings } from "./settings.svelte";

const KEY = "grasshopper.settings";
const storedData = () => JSON.parse(localStorage.getItem(KEY) ?? "").data;

test.each(["{not json", '{"version": 2, "data": {"name": "Later"}}'])(
  "unreadable settings are put aside: %s",
  (text) => {
    localStorage.setItem(KEY, text);
    settings.name = "Ida";
    expect(storedData().name).toBe("Ida");
    expect(localStorage.getItem(`${KEY}.unreadable`)).toBe(text);
  },
);

test("another tab's settings are taken over, but for values that make no sense", () => {
  localStorage.setItem(KEY, JSON.stringify({ version: 1, data: { theme: "dark", speed: "warp", sound: "yes" } }));
  dispatchEvent(new StorageEvent("storage", { key: KEY }));
  expect([settings.theme, settings.speed, settings.sound]).toEqual(["dark", "normal", false]);
  settings.name = "Ida";
  expect(storedData()).toMatchObject({ name: "Ida", theme: "dark" });
});
