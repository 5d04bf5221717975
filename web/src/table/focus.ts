/** Moving the keyboard's focus among the bids and the cards. */

import { usesKeyboard } from "../lib/ui/focus";

export type Group = "bids" | "hand";

function give(element: HTMLElement | null | undefined): void {
  const options = { preventScroll: true, focusVisible: true };
  element?.focus(options);
}

const buttonsOf = (group: Group) => [...document.querySelectorAll<HTMLElement>(`.table .${group} button`)];

const isOpen = (button: HTMLElement) => !button.classList.contains("barred");
const groupInUse = (): Group =>
  buttonsOf("bids").length && !document.activeElement?.closest(".hand") ? "bids" : "hand";

export function focusGroup(group: Group): void {
  const buttons = buttonsOf(group);
  give(buttons.find(isOpen) ?? buttons[0]);
}

export function focusNeighbour(step: number): void {
  const group = groupInUse();
  const buttons = buttonsOf(group);
  const index = buttons.indexOf(document.activeElement as HTMLElement);
  if (index < 0) focusGroup(group);
  else buttons.at((index + step) % buttons.length)?.focus();
}

const TYPING_PAUSE = 900;
let typed = { digits: "", at: 0 };

/** Typing 1 and 5 picks a 15. The same number again picks the next card that bears it. */
export function focusNumber(digit: string): void {
  const buttons = buttonsOf(buttonsOf("bids").length ? "bids" : "hand");
  const bearing = (digits: string) => buttons.filter((button) => button.dataset.number === digits);
  const longer = performance.now() - typed.at < TYPING_PAUSE ? typed.digits + digit : digit;
  const digits = bearing(longer).length ? longer : digit;
  typed = { digits, at: performance.now() };
  const found = bearing(digits);
  found[(found.indexOf(document.activeElement as HTMLElement) + 1) % found.length]?.focus();
}

let isHandIdle = false;

/** A bid has been taken back, so at the next rescue the cards count as no control. */
export function leaveHand(): void {
  isHandIdle = true;
}

/**
 * When the focus is on no control, give it to whatever is to be pressed next. For a pointer's user, to whom
 * a ring would look like a suggestion, it rests on the status line.
 */
export function rescueFocus(): void {
  if (document.querySelector("dialog[open]")) return;
  const idle = `body, h1, .status${isHandIdle ? ", .hand button" : ""}`;
  isHandIdle = false;
  if (!document.activeElement?.matches(idle)) return;
  const playing = document.querySelector('.table[data-stage="playing"]');
  const cards = playing ? buttonsOf("hand") : [];
  const button = document.querySelector<HTMLElement>(".table .summary button, .table .bids button:not(.barred)");
  const next = button ?? cards.find(isOpen) ?? cards[0];
  give((usesKeyboard() && next) || document.querySelector<HTMLElement>(".table .status"));
}
