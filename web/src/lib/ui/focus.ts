/** The focus never falls to the page: when what held it is gone, it returns to where it was, or rests close by. */

let byKeyboard = false;

/** Whether the last press was a key's. */
export const usesKeyboard = () => byKeyboard;

/** For the page and for each dialog: what last had the focus there, followed by all that was around it. */
const places = new WeakMap<Element, HTMLElement[]>();
let holder: HTMLElement | undefined;

const isLost = () => holder?.isConnected === false && document.activeElement === document.body;
const topLayer = () => [...document.querySelectorAll<HTMLElement>("dialog[open]")].at(-1) ?? document.body;

/** On a heading, and not on some button that the next key would press. */
function rest(): void {
  if (!isLost()) return;
  const around = [...(places.get(topLayer()) ?? []), topLayer()].filter((each) => each.isConnected);
  const heading = around.map((each) => each.querySelector<HTMLElement>("h1, h2")).find(Boolean);
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
}

export function keepFocus(): void {
  for (const kind of ["keydown", "pointerdown"]) addEventListener(kind, () => (byKeyboard = kind === "keydown"), true);
  addEventListener(
    "focusin",
    (event) => {
      const path = event.composedPath().filter((each) => each instanceof HTMLElement);
      holder = path[0];
      if (holder) places.set(holder.closest("dialog") ?? document.body, path);
    },
    true,
  );
  new MutationObserver(() => {
    if (!isLost()) return;
    places.get(topLayer())?.[0].focus({ preventScroll: true });
    // A screen that knows a better place gets its turn first.
    if (isLost()) requestAnimationFrame(() => setTimeout(rest));
  }).observe(document.body, { childList: true, subtree: true });
}
