<!-- @component One card, as wide as its parent. -->
<script lang="ts">
  import { t } from "../platform/i18n.svelte";
  import { settings } from "../platform/settings.svelte";
  import CardPicture from "./CardPicture.svelte";
  import { cardName, colourOf, numberOf, SHAPES } from "./cards";

  interface Props {
    /** Such as `R7`; null lies face down. */
    card: string | null;
    trump?: boolean;
    /** The face with the giant numeral, for cards that are drawn small. */
    bold?: boolean;
    /** Its parent names it for screen readers. */
    silent?: boolean;
  }
  const { card, trump = false, bold = false, silent = false }: Props = $props();
  const giant = $derived(bold || settings.largeCards);
  const name = $derived(card ? cardName(card) : t("ui-card-hidden"));
</script>

{#snippet index(card: string)}
  {const number = $derived(numberOf(card))}
  {const underlined = $derived(number === 6 || number === 9)}
  <text text-anchor="middle" class={{ narrow: number > 9 }}>{number}</text>
  {#if underlined}
    <rect x="-9" y="3" width="18" height="3.4" rx="1.7" />
  {/if}
  {#if colourOf(card) === "R"}
    {#each [-8, 0, 8] as cx (cx)}
      <circle {cx} cy={underlined ? 11 : 7} r="2.4" />
    {/each}
  {/if}
{/snippet}

<svg
  class={["card", card ? colourOf(card) : "back", { trump }]}
  viewBox="0 0 100 140"
  role="img"
  aria-hidden={silent}
  aria-label={trump ? t("ui-card-trump", { card: name }) : name}
>
  <rect class="border" x=".5" y=".5" width="99" height="139" rx="10" />
  <rect class="field" x="4" y="4" width="92" height="132" rx="7" />
  {#if card}
    {const colour = $derived(colourOf(card))}
    <path class="glow" d="M96 11v50C70 58 52 36 52 4h37a7 7 0 017 7z" />
    <path class="hill" d="M4 104q20-12 44-3t48-9v37a7 7 0 01-7 7H11a7 7 0 01-7-7z" />
    <path
      class="grass"
      d="M34 136q0-9-5-15 7 3 9 10 0-10 5-16-1 12 1 21zM74 136q0-7-4-12 6 2 8 8 1-9 6-14-2 10-1 18z"
    />
    <g class="ink">
      {#if giant}
        <g transform="translate({numberOf(card) > 9 ? 42 : 36} 60) scale(1.65)">{@render index(card)}</g>
        <path d={SHAPES[colour]} transform="translate({trump ? 64 : 50} 102) scale(1.6)" />
      {:else}
        <g transform="translate(27 38)">{@render index(card)}</g>
        <path d={SHAPES[colour]} transform="translate(18 {colour === "R" ? 62 : 58}) scale(.8)" />
        <path d={SHAPES[colour]} transform="translate(81 20) scale(.8)" />
      {/if}
    </g>
    {#if !giant}
      <g transform="translate(59 89) scale(1.04)"><CardPicture {colour} /></g>
    {/if}
    {#if trump}
      <g transform={giant ? "translate(26 102) scale(1.25)" : "translate(20 119)"}>
        <circle r="12.5" fill="#4a2f0b" stroke="#ffd85e" stroke-width="1.5" />
        <path d="M-6.5 5.5L-8-4l4.5 3.5L0-7l3.5 6.5L8-4 6.5 5.5z" fill="#ffd85e" />
      </g>
    {/if}
  {:else}
    <rect
      x="10"
      y="10"
      width="80"
      height="120"
      rx="4"
      fill="none"
      stroke="#f3dd9a"
      stroke-width="1.5"
      stroke-dasharray="4 3"
    />
    <path
      d="M22 24h0M50 24h0M78 24h0M36 35h0M64 35h0M22 116h0M50 116h0M78 116h0M36 105h0M64 105h0"
      stroke="#f3dd9a"
      stroke-width="4"
      stroke-linecap="round"
    />
    <circle cx="50" cy="70" r="27" fill="#f8d778" />
    <g stroke="#24491f" stroke-width="2" stroke-linecap="round">
      <path d="M46 62q-2-9-9-11M54 62q2-9 9-11" fill="none" />
      <ellipse cx="50" cy="75" rx="13" ry="14" fill="#8cc84b" />
      <circle cx="43.5" cy="70" r="5.5" fill="#fff" />
      <circle cx="56.5" cy="70" r="5.5" fill="#fff" />
      <path d="M45 80q5 4 10 0" fill="none" />
      <path d="M44.5 70.5h0M55.5 70.5h0" stroke-width="4.5" />
    </g>
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    aspect-ratio: 5 / 7;
    border-radius: 10% / 7.15%;
    box-shadow:
      0 0 1px rgb(30 20 5 / 70%),
      0 0.1em 0.3em rgb(30 20 5 / 45%);
    user-select: none;
    forced-color-adjust: none;
  }
  .border {
    fill: #fffaec;
    stroke: #d9cba4;
  }
  .trump .border {
    fill: #ffd85e;
    stroke: #a9750c;
  }
  .field {
    fill: var(--field);
  }
  .glow {
    fill: #fff;
    opacity: 0.12;
  }
  .hill {
    fill: var(--deep);
    opacity: 0.5;
  }
  .grass {
    fill: var(--deep);
  }
  .ink {
    fill: #fff;
  }
  text {
    font: 800 46px var(--font-display);
  }
  .narrow {
    letter-spacing: -2px;
    scale: 0.8 1;
  }
  .R {
    --field: #d6392a;
    --deep: #9e2018;
  }
  .Y {
    --field: #fbc531;
    --deep: #e08e0b;
  }
  .Y .ink {
    fill: #4a2f0b;
  }
  .G {
    --field: #2b8a3e;
    --deep: #17602a;
  }
  .B {
    --field: #2a6fd0;
    --deep: #1a4896;
  }
  .back {
    --field: #6b3f5e;
  }
</style>
