import { expect, test, vi } from "vitest";
import { inComponent, reactive } from "../../testing/effects.svelte";
import { round, secondRound, view } from "../../testing/views";
import { useNewsSince } from "./since.svelte";

function setHidden(hidden: boolean): void {
  vi.spyOn(document, "hidden", "get").mockReturnValue(hidden);
  document.dispatchEvent(new Event("visibilitychange"));
}

test("a tab that was frozen tells what it has missed once the table answers, and keeps it until it is read", async () => {
  const shown = reactive(view());
  const refresh = vi.fn(async () => shown.set({ ...secondRound, by_bots: [{ round: 1, place: 3 }] }));
  refresh.mockRejectedValueOnce(new Error("no network yet"));
  const news = inComponent(() => useNewsSince(shown.get, refresh));
  setHidden(true);
  setHidden(false);
  await vi.waitFor(() => expect(news.lines[0]).toBe("Bence bids 1."), 60_000);
  expect(news.lines[1]).toMatch(/^You bid 0\./);
  expect(news.lines[3]).toMatch(/^A bot moves for you: green 4\./);
  const told = [...news.lines];
  setHidden(true);
  setHidden(false);
  expect(news.lines).toEqual(told);
});

test("what happens in sight is no news", () => {
  const shown = reactive(view());
  const news = inComponent(() => useNewsSince(shown.get, vi.fn()));
  shown.set(view({ current: round({ bids: [null, 1] }) }));
  expect(news.lines).toEqual([]);
});
