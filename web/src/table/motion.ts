/** Cards fly from their seat, and a trick slides to its taker. */

import { cubicInOut, cubicOut } from "svelte/easing";
import type { TransitionConfig } from "svelte/transition";
import { isStill } from "../lib/platform/settings.svelte";
import { paced } from "./pacer.svelte";

let departure: { card: string; box: DOMRect } | null = null;

/** Note where a card lay in the hand, since it is gone from there by the time that it flies. */
export function leaveFrom(card: string, element: Element): void {
  departure = { card, box: element.getBoundingClientRect() };
}

const seatBox = (seat: number) =>
  document.querySelector(`.plate[data-seat="${seat}"] .avatar`)?.getBoundingClientRect();

/** The style of a card that has come the share `away` of the way from its place to `box`. */
function towards(node: Element, box: DOMRect, turn: number) {
  const home = node.getBoundingClientRect();
  const x = box.x + box.width / 2 - home.x - home.width / 2;
  const y = box.y + box.height / 2 - home.y - home.height / 2;
  const growth = box.width / home.width - 1;
  return (away: number) =>
    `transform: translate(${x * away}px, ${y * away}px) rotate(${turn * away}deg) scale(${1 + growth * away});`;
}

export function flyIn(node: Element, { seat, card }: { seat: number; card: string | null }): TransitionConfig {
  const fromHand = departure?.card === card ? departure?.box : undefined;
  const box = isStill() ? undefined : (fromHand ?? seatBox(seat));
  if (fromHand) departure = null;
  if (!box) return {};
  const style = towards(node, box, fromHand ? 0 : -35);
  return { duration: 160 + paced(240), easing: cubicOut, css: (_, away) => style(away) };
}

export function slideOut(node: Element, taker: () => number | undefined): TransitionConfig {
  const seat = taker();
  const box = seat === undefined || isStill() ? undefined : seatBox(seat);
  if (!box) return {};
  const style = towards(node, box, 20);
  const css = (here: number, away: number) => `${style(away)} opacity: ${Math.min(1, here * 5)};`;
  return { duration: 100 + paced(440), easing: cubicInOut, css };
}
