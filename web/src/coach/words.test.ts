import { expect, test } from "vitest";
import { loadLanguage, t } from "../lib/platform/i18n.svelte";
import { reasonText, rounded } from "./words";

test("the rounded figures add up", () => {
  const account = { round: 4, points: 40, par: 35.6, luck: 7.8, loss: 3.4 };
  expect(rounded(account)).toEqual({ round: 4, par: 36, luck: 7, choices: -3, points: 40 });
});

test.each(["reason-bid-highest", "reason-zero-pays"])("%s as the first release stored it still reads", async (code) => {
  await loadLanguage();
  expect(reasonText({ code, details: {} })).toBe(t("reason-best-on-average"));
});
