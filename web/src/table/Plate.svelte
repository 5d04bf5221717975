<!-- @component A player's name plate: who they are, and how their bid stands. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Pips from "../lib/cards/Pips.svelte";
  import Tally from "../lib/cards/Tally.svelte";
  import { pointsInWords } from "../lib/house/words";
  import { signed, t } from "../lib/platform/i18n.svelte";
  import Avatar from "../lib/ui/Avatar.svelte";
  import Icon from "../lib/ui/Icon.svelte";
  import Name from "../lib/ui/Name.svelte";
  import type { TableView } from "../net/types";
  import type { Frame } from "./frames";
  import { PLATES } from "./seating";
  import { bidInWords } from "./words";

  interface Props {
    view: TableView;
    frame: Frame;
    seat: number;
    shape: keyof typeof PLATES;
    badge?: Snippet<[number]>;
    bubble?: Snippet<[number]>;
  }
  const { view, frame, seat, shape, badge, bubble }: Props = $props();
  const player = $derived(view.seats[seat]);
  const bid = $derived(frame.bids[seat]);
  const taken = $derived(frame.taken[seat]);
  const total = $derived(view.sheet[frame.scored - 1]?.totals[seat] ?? 0);
  const bidding = $derived(frame.bids.includes(null));
</script>

<div
  class={["plate", shape, { active: frame.toMove === seat }]}
  data-seat={seat}
  style:width="{PLATES[shape].width}em"
  style:height="{PLATES[shape].height}em"
>
  <Avatar {seat} bot={player.bot !== null || player.program || player.stand_in} />
  <bdi class="clipped" title={player.name}><Name name={player.name} among={view.seats.map((each) => each.name)} /></bdi>
  <span class="sr-only"
    >{player.bot ? `${t(`ui-level-${player.bot}`)}, ` : ""}{bidInWords(frame, seat)}, {pointsInWords(total)}</span
  >
  {#key `${bid} ${taken}`}
    <b class={["tally", { over: bid !== null && taken > bid, met: !bidding && taken === bid }]} aria-hidden="true">
      {#if bid === null}
        …
      {:else}
        <Tally {bid} tricks={bidding ? undefined : taken} />
      {/if}
    </b>
  {/key}
  <span class="total muted" aria-hidden="true">{t("table-points-short", { points: signed(total) })}</span>
  <span class="progress" aria-hidden="true">
    {#if bid !== null}
      <Pips {bid} tricks={taken} />
    {/if}
  </span>
  <span class="marks">
    {#if frame.leader === seat}
      <span class="mark leads centred" role="img" aria-label={t("table-leader")} title={t("table-leader")}
        ><Icon name="flag" /></span
      >
    {/if}
    {#if frame.round.dealer === seat && bidding}
      <span class="mark centred" role="img" aria-label={t("table-dealer")} title={t("table-dealer")}
        ><Icon name="cards" /></span
      >
    {/if}
    <span class="badges">{@render badge?.(seat)}</span>
  </span>
  <span class="bubble">{@render bubble?.(seat)}</span>
</div>

<style>
  .plate {
    position: relative;
    display: grid;
    align-items: center;
    border-radius: 0.9em;
    outline: 1px solid var(--line);
    background: var(--paper);
    line-height: 1;
    box-shadow: 0 0.15em 0.4em rgb(20 30 5 / 35%);
    transition:
      box-shadow 0.2s,
      background 0.2s;
  }
  .tall {
    --avatar: 1.75em;
    grid-template: "face tally" 1.8em "name name" 1.15em "total total" 0.95em "pips pips" 0.75em / auto minmax(0, 1fr);
    align-content: center;
    justify-items: center;
    padding: 0.15em 0.2em 0;
  }
  .wide,
  .long {
    --avatar: 2.7em;
    grid-template: "face name name" 1.1em "face tally pips" 1.35em "face total total" 0.9em / auto auto minmax(0, 1fr);
    column-gap: 0.3em;
    align-content: center;
    padding: 0 0.5em 0 0.4em;
    border-radius: 1.75em 0.9em 0.9em 1.75em;
  }
  .active {
    background: var(--sun-soft);
    outline: 0.2em solid var(--sun);
    box-shadow: 0 0 1.2em 0.35em rgb(255 220 100 / 75%);
  }
  .plate > :global(.avatar) {
    grid-area: face;
  }
  bdi {
    grid-area: name;
    max-width: 100%;
    font-size: 0.88em;
    font-weight: 800;
    line-height: 1.35;
  }
  :is(.wide, .long) bdi {
    justify-self: start;
    font-size: 0.95em;
  }
  .tally {
    grid-area: tally;
    display: flex;
    font: 800 1.05em / 1 var(--font-display);
    white-space: nowrap;
    animation: count 0.4s var(--spring);
  }
  .met {
    color: var(--good);
  }
  .over {
    color: var(--bad);
  }
  .total {
    grid-area: total;
    font-size: max(0.85em, 11px);
    font-weight: 700;
    white-space: nowrap;
  }
  .progress {
    display: flex;
    grid-area: pips;
    max-width: 100%;
  }
  .marks {
    position: absolute;
    inset: -0.75em -0.2em auto;
    display: flex;
    gap: 0.1em;
    align-items: start;
  }
  .mark {
    flex: none;
    width: 2em;
    height: 2em;
    border: 0.12em solid #fffaec;
    border-radius: 50%;
    background: #6b3f5e;
    color: #fff;
    font-size: 0.68em;
    animation: count 0.4s var(--spring);
  }
  .leads {
    background: #c9402c;
  }
  .leads :global(svg) {
    fill: currentColor;
  }
  .badges {
    display: flex;
    gap: 0.1em;
    margin-left: auto;
    font-size: 0.75em;
    white-space: nowrap;
  }
  .bubble {
    position: absolute;
    z-index: 5;
    inset: 0;
    display: grid;
    place-content: center;
    pointer-events: none;
  }
  @keyframes count {
    from {
      scale: 1.7;
    }
  }
</style>
