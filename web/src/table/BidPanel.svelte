<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import { play } from "../lib/platform/sound";
  import { toast } from "../lib/ui/notify.svelte";
  import type { Move } from "../net/types";
  import { buttonGrid, type Seating } from "./seating";

  interface Props {
    legal: Move[];
    /** The one that the dealer may not make, and why. */
    forbidden: number | null;
    whyNot: string;
    seating: Seating;
    locked: boolean;
    suggested: Move[];
    notes: Record<number, string>;
    onbid: (bid: Move) => void;
  }
  const { legal, forbidden, whyNot, seating, locked, suggested, notes, onbid }: Props = $props();
  const bids = $derived([...legal, ...(forbidden === null ? [] : [forbidden])].sort((one, other) => +one - +other));
  const grid = $derived.by(() => {
    const { clearing, em } = seating;
    const room = { width: Math.min(clearing.width, 27 * em) - 0.6 * em, height: clearing.height - 2.6 * em };
    return buttonGrid(bids.length, room, 4.4 * em);
  });

  /** What the button shows stands in its name as one run, for people who press by voice. */
  function nameOf(bid: Move): string {
    if (bid === forbidden) return whyNot;
    const name = notes[+bid] ? `${bid} ${notes[+bid]}` : t("table-bid", { bid });
    return suggested.includes(bid) ? `${name}, ${t("table-suggested")}` : name;
  }

  function press(bid: Move): void {
    if (bid === forbidden) {
      toast(whyNot);
      play("refuse");
    } else onbid(bid);
  }
</script>

<fieldset class="bids" style:font-size="{seating.em}px">
  <legend>{t("table-your-bid")}</legend>
  <div class="wrapping" style:width="{grid.columns * grid.size}px" style:font-size="{grid.size}px">
    {#each bids as bid (bid)}
      <button
        type="button"
        class={["bare-button", { suggested: suggested.includes(bid), noted: notes[+bid], barred: bid === forbidden }]}
        data-number={bid}
        aria-disabled={locked || bid === forbidden}
        aria-label={nameOf(bid)}
        onclick={() => press(bid)}
      >
        <span>
          {bid}
          {#if notes[+bid]}
            <small>{notes[+bid]}</small>
          {/if}
        </span>
      </button>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    position: relative;
    padding: 0.3em;
    outline: 1px solid rgb(255 250 220 / 25%);
    border-radius: 1.1em;
    background: rgb(22 52 24 / 88%);
    box-shadow: 0 0.3em 1em rgb(10 30 10 / 35%);
    pointer-events: auto;
    animation: pop-in 0.25s var(--spring);
  }
  legend {
    float: left;
    width: 100%;
    padding: 0 0.3em;
    color: #fff;
    font: 700 1.1em / 1.7 var(--font-display);
    text-align: center;
    white-space: nowrap;
  }
  div {
    justify-content: center;
    margin: 0 auto;
    clear: both;
  }
  button {
    width: 1em;
    height: 1em;
    padding: 0.05em 0.05em 0.09em;
    border-radius: 0.26em;
    outline-color: #fff;
    outline-offset: -1px;
  }
  span {
    display: grid;
    place-content: center;
    height: 100%;
    padding-top: 0.1em;
    border-radius: 0.42em;
    background: #fffaec;
    color: #33291a;
    font: 800 0.54em / 0.9 var(--font-display);
    box-shadow: 0 0.1em 0 #c4b283;
    transition: translate 0.08s;
  }
  .noted span {
    font-size: 0.46em;
  }
  small {
    font: 800 0.52em / 1 var(--font);
    letter-spacing: -0.03em;
    white-space: nowrap;
  }
  @media (hover: hover) {
    button:hover span {
      background: #ffefb8;
    }
  }
  button:active span {
    translate: 0 0.08em;
  }
  button.barred span {
    background: rgb(255 250 236 / 16%);
    color: #cfd6c4;
    text-decoration: line-through;
    box-shadow: none;
    cursor: not-allowed;
  }
  button.suggested span {
    background: #ffd04d;
    outline: 0.09em dashed #ffe27a;
    outline-offset: 0.04em;
    box-shadow: 0 0 0.5em #ffe27a;
  }
</style>
