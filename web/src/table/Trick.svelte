<!-- @component The cards on the mat, and a faint place for each that is still to come. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import type { TableView } from "../net/types";
  import type { Frame } from "./frames";
  import { flyIn, slideOut } from "./motion";
  import type { Seating } from "./seating";
  import TrickCard from "./TrickCard.svelte";
  import { cardInRound } from "./words";

  const { view, frame, seating }: { view: TableView; frame: Frame; seating: Seating } = $props();
  const { cards, cardWidth } = $derived(seating);
  /** Below this width in pixels a card shows its giant numeral. */
  const SMALL_CARD = 62;

  const best = $derived(frame.plays.at(-1)?.winning);
  const toCome = $derived.by(() => {
    const { stage, toMove, plays } = frame;
    if (stage !== "playing" || toMove === null) return [];
    return Array.from({ length: cards.length - plays.length }, (_, step) => (toMove + step) % cards.length);
  });
  const lying = $derived.by(() => {
    const faceDown = frame.round.blind ? toCome.map((seat) => ({ seat, card: null })) : [];
    const keyOf = (seat: number) => `${frame.round.number} ${frame.trickNumber} ${seat}`;
    return [...frame.plays, ...faceDown].map(({ seat, card }) => ({ seat, card, key: keyOf(seat) }));
  });

  const takerOf = (card: string | null) => () =>
    frame.lastTrick?.plays.some((play) => play.card === card) ? frame.lastTrick.winner : undefined;

  function spoken(seat: number, card: string | null): string {
    const play = `${view.seats[seat].name}: ${card ? cardInRound(card, frame) : t("ui-card-hidden")}`;
    return seat === best ? `${play}, ${t("table-best")}` : play;
  }
</script>

{#each frame.round.blind ? [] : toCome as seat (seat)}
  <div
    class={["slot", { next: seat === frame.toMove }]}
    style:left="{cards[seat].x}px"
    style:top="{cards[seat].y}px"
    style:width="{cardWidth}px"
  ></div>
{/each}
<ol class={["trick", { resting: frame.stage === "trick" }]} aria-label={t("table-trick")}>
  {#each lying as { seat, card, key } (key)}
    <li
      class={{ beaten: seat !== best }}
      style:left="{cards[seat].x}px"
      style:top="{cards[seat].y}px"
      style:width="{cardWidth}px"
      in:flyIn={{ seat, card }}
      out:slideOut={takerOf(card)}
    >
      <div style:rotate="{((seat * 5 + frame.trickNumber * 3) % 7) - 3}deg">
        <TrickCard
          {card}
          trump={frame.round.trump}
          best={seat === best}
          bold={cardWidth < SMALL_CARD}
          turns={frame.round.blind}
        />
      </div>
      <span class="sr-only">{spoken(seat, card)}</span>
    </li>
  {/each}
</ol>

<style>
  li,
  .slot {
    position: absolute;
    translate: -50% -50%;
  }
  li {
    z-index: 5;
  }
  .beaten {
    z-index: 4;
  }
  .resting .beaten > div {
    scale: 0.93;
    filter: brightness(0.85);
    transition: 0.3s 0.4s;
  }
  .slot {
    aspect-ratio: 5 / 7;
    border-radius: 10% / 7.15%;
    background: rgb(10 50 15 / 11%);
  }
  .next {
    border: 0.14em dashed rgb(255 246 205 / 80%);
    background: rgb(255 246 205 / 12%);
  }
</style>
