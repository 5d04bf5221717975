import { flushSync } from "svelte";
import { beforeEach, expect, test } from "vitest";
import { frameAt, latest, opening } from "../../table/frames";
import { inComponent, reactive } from "../../testing/effects.svelte";
import { fakeNetwork, json, refusal, wait } from "../../testing/network";
import { secondRound, view } from "../../testing/views";
import { noteShown, PODIUM_MS, unseenSummary, useRematchOnTv } from "./shown.svelte";

const afterReload = () => frameAt(secondRound, opening(secondRound, unseenSummary(secondRound)));

beforeEach(() => {
  sessionStorage.clear();
  location.hash = "";
});

test("a reload shows the summary that was not yet passed, and only that", () => {
  expect(afterReload().live).toBe(true);
  noteShown(view(), frameAt(view(), latest(view())));
  expect(afterReload().stage).toBe("summary");
  noteShown(secondRound, afterReload());
  expect(afterReload().stage).toBe("summary");
  noteShown(secondRound, frameAt(secondRound, { round: 2, step: 0 }));
  expect(afterReload().live).toBe(true);
});

test.each([
  ["follows a rematch once the podium has had its time", () => json({}), "#/tv/BCDFGH/ABCDEF"],
  ["stays if the rematch was deleted", () => refusal(404, "table-not-found"), ""],
])("the TV %s", async (_, answer, hash) => {
  fakeNetwork().get.mockImplementation(answer);
  const onPodium = reactive(false);
  inComponent(() => useRematchOnTv(() => view({ rematch: "BCDFGH" }), onPodium.get));
  await wait(2 * PODIUM_MS);
  onPodium.set(true);
  flushSync();
  await wait(PODIUM_MS - 1);
  expect(location.hash).toBe("");
  await wait(100);
  expect(location.hash).toBe(hash);
});
