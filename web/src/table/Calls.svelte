<!-- @component The bids so far, as speech bubbles that point at whoever said them. -->
<script lang="ts">
  import type { Seating } from "./seating";

  const { bids, seating }: { bids: (number | null)[]; seating: Seating } = $props();
  const { cards, plates, cardWidth, em } = $derived(seating);
  const aimOf = (seat: number) => Math.atan2(plates[seat].y - cards[seat].y, plates[seat].x - cards[seat].x);
</script>

{#each bids as bid, seat (seat)}
  {#if bid !== null}
    <b
      aria-hidden="true"
      style:left="{cards[seat].x}px"
      style:top="{cards[seat].y}px"
      style:font-size="{Math.min(cardWidth * 0.48, em * 2)}px"
      style:--aim="{aimOf(seat)}rad"
    >
      {bid}
    </b>
  {/if}
{/each}

<style>
  b {
    position: absolute;
    width: 1.7em;
    border-radius: 50%;
    background: #fffaec;
    color: #33291a;
    font-family: var(--font-display);
    line-height: 1.7;
    text-align: center;
    filter: drop-shadow(0 0.08em 0.1em rgb(20 30 5 / 40%));
    translate: -50% -50%;
    animation: pop-in 0.35s var(--spring);
  }
  b::before {
    content: "";
    position: absolute;
    z-index: -1;
    inset: 0;
    border-radius: 50% 12% 50% 50%;
    background: inherit;
    rotate: calc(var(--aim) + 45deg);
  }
</style>
