<!-- @component The middle of the table: the other players, the trick, and whatever is shown in the clearing. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { SHAPES } from "../lib/cards/cards";
  import { t } from "../lib/platform/i18n.svelte";
  import { settings } from "../lib/platform/settings.svelte";
  import Grasshopper from "../lib/ui/Grasshopper.svelte";
  import type { TableView } from "../net/types";
  import Calls from "./Calls.svelte";
  import type { Frame } from "./frames";
  import MatPicture from "./MatPicture.svelte";
  import Plate from "./Plate.svelte";
  import { arrange, type Seating, seenFrom } from "./seating";
  import Trick from "./Trick.svelte";

  interface Props {
    view: TableView;
    frame: Frame;
    badge?: Snippet<[number]>;
    bubble?: Snippet<[number]>;
    /** Takes the place of the bids' speech bubbles. */
    middle?: Snippet<[Seating]>;
    onhurry: () => void;
  }
  const { view, frame, badge, bubble, middle, onhurry }: Props = $props();
  let element = $state<HTMLElement>();
  let width = $state(0);
  let height = $state(0);

  const players = $derived(view.seats.length);
  const viewer = $derived(view.seat);
  const seating = $derived.by(() => {
    if (!element || !width || !height) return null;
    const em = Number.parseFloat(getComputedStyle(element).fontSize);
    const found = arrange(
      { width, height },
      players,
      viewer !== null,
      em,
      settings.largeCards || viewer === null ? 7.5 : 6,
    );
    return found && seenFrom(viewer ?? 0, found);
  });
  const others = $derived(
    view.seats.map((_, place) => (place + (viewer ?? 0)) % players).filter((seat) => seat !== viewer),
  );

  function cardsHeld(seat: number): number {
    const { round, taken, plays, bids } = frame;
    if (round.blind) return Number(bids.includes(null));
    return round.hand_size - taken.reduce((all, each) => all + each) - Number(plays.some((play) => play.seat === seat));
  }

  /** A short cut for pointers only: the keyboard has its own. */
  function hurryOnPress(mat: HTMLElement) {
    mat.addEventListener("click", (event) => !(event.target as Element).closest("button") && onhurry());
  }
</script>

<div class="mat" bind:this={element} bind:clientWidth={width} bind:clientHeight={height} {@attach hurryOnPress}>
  <MatPicture night={frame.round.blind} />
  {#if seating}
    {const { plates, clearing, em } = $derived(seating)}
    <div
      class="clearing"
      style:left="{clearing.x}px"
      style:top="{clearing.y}px"
      style:width="{clearing.width}px"
      style:height="{clearing.height}px"
      style:--wide="{clearing.width}px"
      style:--high="{clearing.height}px"
    >
      <svg class="emblem" viewBox="-24 -24 48 48" aria-hidden="true">
        <circle r="22" />
        <path d={SHAPES[frame.round.trump]} transform="scale(1.25)" />
      </svg>
      {#if middle}
        {@render middle(seating)}
      {:else if frame.stage === "deal" || (frame.stage === "bidding" && frame.round.blind)}
        <div class="herald" aria-hidden="true">
          <div class="mascot"><Grasshopper mood={frame.round.blind ? "blind" : "happy"} /></div>
          <b>{frame.round.blind ? t("ui-blind-round") : t("table-round-number", { round: frame.round.number })}</b>
        </div>
      {/if}
    </div>
    <ul aria-label={t("table-players")} style:font-size="{em}px">
      {#each others as seat (seat)}
        <li style:left="{plates[seat].x}px" style:top="{plates[seat].y}px">
          {#if height > 26 * em && width > 30 * em}
            {#each { length: cardsHeld(seat) } as _, index (index)}
              <i style:--turn={index - (cardsHeld(seat) - 1) / 2}></i>
            {/each}
          {/if}
          <Plate {view} {frame} {seat} shape={seating.shape} {badge} {bubble} />
        </li>
      {/each}
    </ul>
    <Trick {view} {frame} {seating} />
    {#if !middle && frame.stage === "bidding" && !frame.round.blind}
      <Calls bids={frame.bids} {seating} />
    {/if}
  {/if}
</div>

<style>
  .mat {
    position: relative;
    grid-area: mat;
    min-height: 0;
  }
  li {
    position: absolute;
    translate: -50% -50%;
  }
  i {
    position: absolute;
    top: -1.05em;
    left: calc(50% - 0.75em);
    width: 1.5em;
    height: 2.1em;
    border: 0.09em solid #fffaec;
    border-radius: 0.22em;
    background: #6b3f5e;
    box-shadow: 0 0 0.15em rgb(0 0 0 / 40%);
    transform-origin: 50% 4.5em;
    rotate: calc(var(--turn) * 5deg);
  }
  .clearing {
    position: absolute;
    display: grid;
    place-items: center;
    pointer-events: none;
  }
  .emblem {
    position: absolute;
    width: min(13em, 0.7 * var(--wide), 0.7 * var(--high));
    fill: #fff;
    opacity: 0.13;
  }
  circle {
    fill: none;
    stroke: #fff;
    stroke-width: 1.2;
    stroke-dasharray: 0 3.456;
    stroke-linecap: round;
  }
  .herald {
    position: relative;
    display: grid;
    justify-items: center;
    animation: pop-in 0.4s var(--spring);
  }
  .mascot {
    width: min(11em, 0.7 * var(--wide), 0.7 * var(--high));
  }
  .herald b {
    padding: 0.25em 0.7em 0.15em;
    border-radius: 0.6em;
    background: var(--sun);
    color: var(--on-sun);
    font: 800 min(1.9em, 0.13 * var(--wide), 0.16 * var(--high)) / 1.1 var(--font-display);
    text-align: center;
    box-shadow: 0 0.15em 0 var(--sun-edge);
  }
</style>
