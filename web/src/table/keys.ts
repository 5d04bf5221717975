import { t } from "../lib/platform/i18n.svelte";
import type { Shortcut } from "../lib/platform/shortcuts.svelte";
import { toast } from "../lib/ui/notify.svelte";
import type { TableView } from "../net/types";
import { focusGroup, focusNeighbour, focusNumber } from "./focus";
import type { Frame } from "./frames";
import { bidsInWords, handInWords, roundInWords, scoreInWords, statusOf, trickInWords } from "./words";

export type Panel = "menu" | "sheet" | "last-trick" | "settings" | "rules";

/** Keys that ask about the state of play. The answer is a toast, which is both shown and spoken. */
export function questions(view: TableView, frame: Frame, hand: (string | null)[]): Shortcut[] {
  const state = () => `${roundInWords(view, frame)} ${statusOf(view, frame)}.`;
  return [
    { keys: ["c"], label: t("table-ask-hand"), run: () => toast(handInWords(hand, frame), "private") },
    { keys: ["t"], label: t("table-ask-trick"), run: () => toast(trickInWords(view, frame)) },
    { keys: ["b"], label: t("table-ask-bids"), run: () => toast(bidsInWords(view, frame)) },
    { keys: ["s"], label: t("table-ask-score"), run: () => toast(scoreInWords(view, frame)) },
    { keys: ["w"], label: t("table-ask-round"), run: () => toast(state()) },
  ];
}

export function commands(open: (panel: Panel) => void, hurry: () => void, undo?: () => void): Shortcut[] {
  return [
    {
      keys: ["ArrowLeft", "ArrowRight"],
      label: t("table-key-choose"),
      run: (key) => focusNeighbour(key === "ArrowLeft" ? -1 : 1),
    },
    {
      keys: ["ArrowUp", "ArrowDown"],
      label: t("table-key-switch"),
      run: (key) => focusGroup(key === "ArrowUp" ? "bids" : "hand"),
    },
    { keys: [..."0123456789"], shown: "0–9", label: t("table-key-number"), run: focusNumber },
    { keys: ["n"], label: t("table-key-hurry"), run: hurry },
    { keys: ["l"], label: t("table-last-trick"), run: () => open("last-trick") },
    { keys: ["o"], label: t("ui-sheet"), run: () => open("sheet") },
    { keys: ["g"], label: t("rules-title"), run: () => open("rules") },
    { keys: ["m"], label: t("table-menu"), run: () => open("menu") },
    ...(undo ? [{ keys: ["u"], label: t("table-undo"), run: undo }] : []),
  ];
}
