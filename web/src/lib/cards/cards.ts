/** Cards by their names, such as `R7`. */

import { t } from "../platform/i18n.svelte";

export type Colour = "R" | "Y" | "G" | "B";
export const COLOURS: Colour[] = ["R", "Y", "G", "B"];
const WORDS = { R: "red", Y: "yellow", G: "green", B: "blue" };

export const colourOf = (card: string) => card[0] as Colour;
export const numberOf = (card: string) => Number(card.slice(1));
export const colourName = (colour: Colour) => t(`ui-colour-${WORDS[colour]}`);
export const cardName = (card: string) => t(`ui-card-${WORDS[colourOf(card)]}`, { number: numberOf(card) });

/** Low to high, with the trumps last. */
export function sortHand(cards: readonly string[], trump: Colour): string[] {
  const rank = (card: string) =>
    (colourOf(card) === trump ? 1000 : 0) + numberOf(card) * 10 + COLOURS.indexOf(colourOf(card));
  return [...cards].sort((one, other) => rank(one) - rank(other));
}

/** Each colour's shape, around the origin and 20 wide: heart, sun, clover and drop. */
export const SHAPES: Record<Colour, string> = {
  R: "M0 9.5C-15 0-9-14 0-5.5 9-14 15 0 0 9.5z",
  Y: "M0-11l3 4.2 4.8-1-1 4.8L11 0 6.8 3l1 4.8-4.8-1L0 11l-3-4.2-4.8 1 1-4.8L-11 0l4.2-3-1-4.8 4.8 1z",
  G: "M-3.8-2.4a5 5 0 117.6 0A5 5 0 111.2 5.5L2.5 11h-5l1.3-5.5a5 5 0 11-2.6-7.9z",
  B: "M0-11C3-6 7.5-2 7.5 3a7.5 7.5 0 01-15 0C-7.5-2-3-6 0-11z",
};
