/** Moving the keyboard's focus among the bids and the cards. */

export type Group = "bids" | "hand";

let byKeyboard = false;
for (const kind of ["keydown", "pointerdown"]) {
  addEventListener(
    kind,
    () => {
      byKeyboard = kind === "keydown";
    },
    true,
  );
}

/** With a ring only for the keyboard: to a pointer's user it would look like a suggestion. */
function give(element: HTMLElement | null | undefined): void {
  const options = { preventScroll: true, focusVisible: byKeyboard };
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

/**
 * When what had the focus is gone, give it to whatever is to be pressed next, or park it on the status
 * line. Focus that the player has put anywhere else stays there.
 */
export function rescueFocus(): void {
  if (navigator.userActivation?.hasBeenActive === false) return;
  const status = document.querySelector<HTMLElement>(".table .status");
  const active = document.activeElement;
  if ((active !== document.body && active !== status) || document.querySelector("dialog[open]")) return;
  const next = document.querySelector<HTMLElement>(".table .summary button") ?? buttonsOf("bids")[0];
  if (next) give(next);
  else if (document.querySelector('.table[data-stage="playing"] .hand button')) focusGroup("hand");
  else give(status);
}
