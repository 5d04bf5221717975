<!-- @component The middle of the table: the other players, the trick, and whatever is shown in the clearing. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Grasshopper from "../lib/Grasshopper.svelte";
  import { t } from "../lib/i18n.svelte";
  import { settings } from "../lib/settings.svelte";
  import type { TableView } from "../net/types";
  import type { Frame } from "./frames";
  import MatPicture from "./MatPicture.svelte";
  import { flyIn, slideOut } from "./motion";
  import Plate from "./Plate.svelte";
  import { arrange, type Seating } from "./seating";
  import TrickCard from "./TrickCard.svelte";
  import { cardInRound } from "./words";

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
  const seated = $derived(view.seat !== null);
  const seating = $derived.by(() => {
    if (!element || !width || !height) return null;
    const em = Number.parseFloat(getComputedStyle(element).fontSize);
    return arrange({ width, height }, players, seated, em, settings.largeCards || !seated ? 7.5 : 6);
  });
  /** A seat's place on the mat, clockwise from the viewer. */
  const placeOf = (seat: number) => (seat - (view.seat ?? 0) + players) % players;
  const clockwise = $derived(view.seats.map((_, place) => (place + (view.seat ?? 0)) % players));

  const best = $derived(frame.plays.at(-1)?.winning);
  const lying = $derived.by(() => {
    const { round, plays, leader, bids } = frame;
    const faceDown = round.blind && leader !== null && !bids.includes(null) ? players - plays.length : 0;
    const waiting = Array.from({ length: faceDown }, (_, index) => ({
      seat: ((leader ?? 0) + plays.length + index) % players,
      card: null,
    }));
    return [...plays, ...waiting].map(({ seat, card }) => ({
      seat,
      card,
      key: `${round.number} ${frame.trickNumber} ${seat}`,
    }));
  });
  const takerOf = (card: string | null) => () =>
    frame.lastTrick?.plays.some((play) => play.card === card) ? frame.lastTrick.winner : undefined;

  /** A short cut for pointers only: the keyboard has its own. */
  function hurryOnPress(mat: HTMLElement) {
    mat.addEventListener("click", (event) => !(event.target as Element).closest("button") && onhurry());
  }
</script>

<div class="mat" bind:this={element} bind:clientWidth={width} bind:clientHeight={height} {@attach hurryOnPress}>
  <MatPicture night={frame.round.blind} />
  {#if seating}
    {const { plates, cards, cardWidth, clearing } = $derived(seating)}
    <ul aria-label={t("table-players")} style:font-size="{seating.em}px">
      {#each clockwise.slice(Number(seated)) as seat (seat)}
        <li class="placed" style:left="{plates[placeOf(seat)].x}px" style:top="{plates[placeOf(seat)].y}px">
          <Plate {view} {frame} {seat} shape={seating.shape} {badge} {bubble} />
        </li>
      {/each}
    </ul>
    <ol class={["trick", { resting: frame.stage === "trick" }]} aria-label={t("table-trick")}>
      {#each lying as { seat, card, key } (key)}
        <li
          class={["placed", { beaten: seat !== best }]}
          style:left="{cards[placeOf(seat)].x}px"
          style:top="{cards[placeOf(seat)].y}px"
          style:width="{cardWidth}px"
          in:flyIn={{ seat, card }}
          out:slideOut={takerOf(card)}
        >
          <div style:rotate="{((seat * 5 + frame.trickNumber * 3) % 7) - 3}deg">
            <TrickCard
              {card}
              trump={frame.round.trump}
              best={seat === best}
              bold={cardWidth < 62}
              turns={frame.round.blind}
            />
          </div>
          <span class="sr-only">
            {view.seats[seat].name}: {card ? cardInRound(card, frame) : t("ui-card-hidden")}{seat === best
              ? `, ${t("table-best")}`
              : ""}
          </span>
        </li>
      {/each}
    </ol>
    <div
      class="clearing"
      style:left="{clearing.x}px"
      style:top="{clearing.y}px"
      style:width="{clearing.width}px"
      style:height="{clearing.height}px"
    >
      {#if middle}
        {@render middle(seating)}
      {:else if frame.stage === "deal"}
        <div class="herald" aria-hidden="true">
          <div class="mascot"><Grasshopper mood={frame.round.blind ? "blind" : "happy"} /></div>
          <b>{frame.round.blind ? t("ui-blind-round") : t("table-round-number", { round: frame.round.number })}</b>
        </div>
      {/if}
    </div>
    {#if !middle && (frame.stage === "bidding" || (frame.bidder !== null && !frame.round.blind))}
      {#each frame.bids as bid, seat (seat)}
        {#if bid !== null}
          <b
            class="placed call"
            aria-hidden="true"
            style:left="{cards[placeOf(seat)].x}px"
            style:top="{cards[placeOf(seat)].y}px"
            style:font-size="{Math.min(cardWidth * 0.48, seating.em * 2)}px"
            style:--aim="{Math.atan2(
              plates[placeOf(seat)].y - cards[placeOf(seat)].y,
              plates[placeOf(seat)].x - cards[placeOf(seat)].x,
            )}rad"
          >
            {bid}
          </b>
        {/if}
      {/each}
    {/if}
  {/if}
</div>

<style>
  .mat {
    position: relative;
    grid-area: mat;
    min-height: 0;
  }
  ul,
  ol {
    padding: 0;
    list-style: none;
  }
  .placed {
    position: absolute;
    translate: -50% -50%;
  }
  .trick li {
    z-index: 2;
  }
  .trick .beaten {
    z-index: 1;
  }
  .resting .beaten > div {
    scale: 0.93;
    filter: brightness(0.85);
    transition: 0.3s 0.4s;
  }
  .clearing {
    position: absolute;
    display: grid;
    place-items: center;
    container-type: size;
    pointer-events: none;
  }
  .herald {
    display: grid;
    justify-items: center;
    animation: pop-in 0.4s var(--spring);
  }
  .mascot {
    width: min(11em, 70cqw, 70cqh);
  }
  .herald b {
    padding: 0.25em 0.7em 0.15em;
    border-radius: 0.6em;
    background: var(--sun);
    color: var(--on-sun);
    font: 800 min(1.9em, 13cqw, 16cqh) / 1.1 var(--font-display);
    text-align: center;
    box-shadow: 0 0.15em 0 var(--sun-edge);
  }
  .call {
    width: 1.7em;
    border-radius: 50%;
    background: var(--paper);
    font-family: var(--font-display);
    line-height: 1.7;
    text-align: center;
    filter: drop-shadow(0 0.08em 0.1em rgb(20 30 5 / 40%));
    animation: pop-in 0.35s var(--spring);
  }
  .call::before {
    content: "";
    position: absolute;
    z-index: -1;
    inset: 0;
    border-radius: 50% 12% 50% 50%;
    background: inherit;
    rotate: calc(var(--aim) + 45deg);
  }
</style>
