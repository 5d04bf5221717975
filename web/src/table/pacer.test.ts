import { flushSync } from "svelte";
import { expect, test, vi } from "vitest";
import { settings } from "../lib/platform/settings.svelte";
import { inComponent, reactive } from "../testing/effects.svelte";
import { secondRound, view } from "../testing/views";
import { usePacer } from "./pacer.svelte";

/** A table at its first deal, when the whole first round arrives at once. */
function behind(source: Partial<Parameters<typeof usePacer>[0]> = {}, speed: typeof settings.speed = "normal") {
  vi.useFakeTimers();
  settings.speed = speed;
  const table = reactive(view());
  const usual = { view: table.get, holdsSummary: () => false, awaited: () => false, gate() {}, rest: () => undefined };
  const pacer = inComponent(() => usePacer({ ...usual, ...source }));
  table.set(secondRound);
  return { pacer, table };
}

/** Milliseconds until nothing is left to show. */
async function catchUp({ pacer }: ReturnType<typeof behind>): Promise<number> {
  const start = performance.now();
  for (let frames = 0; !pacer.frame.live && frames < 20; frames++) await vi.advanceTimersToNextTimerAsync();
  return performance.now() - start;
}

test("each frame stays for its pause, and the player's own moves have none", async () => {
  const [deal, move, lastBid, trick, summary] = [1000, 750, 1300, 1500, 6500];
  expect(await catchUp(behind())).toBeCloseTo(deal + move + lastBid + trick + move + summary + deal, -1);
});

test("the speed setting scales the pauses", async () => {
  const normal = await catchUp(behind());
  expect((await catchUp(behind({}, "fast"))) / normal).toBeCloseTo(0.45);
});

test("a held summary stays until it is dismissed", async () => {
  const { pacer } = behind({ holdsSummary: () => true });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(pacer.frame.stage).toBe("summary");
  pacer.hurry();
  flushSync();
  await vi.advanceTimersByTimeAsync(1);
  expect(pacer.position).toEqual({ round: 2, step: 0 });
});

test("a frame stays while its gate is shut", async () => {
  const { pacer } = behind({ gate: ({ stage }) => (stage === "trick" ? new Promise(() => {}) : undefined) });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(pacer.frame.stage).toBe("trick");
});

test("a move that is taken back goes at once", async () => {
  const game = behind();
  await catchUp(game);
  game.table.set(view());
  expect(game.pacer.position).toEqual({ round: 1, step: 1 });
});

test("a hidden tab skips to the present when others wait for it", () => {
  vi.spyOn(document, "hidden", "get").mockReturnValue(true);
  expect(behind({ awaited: () => true }).pacer.frame.live).toBe(true);
  expect(behind().pacer.frame.live).toBe(false);
});
