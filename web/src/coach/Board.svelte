<!-- @component One position, standing still: trump, and every player's bid, tricks and card in order of play. -->
<script lang="ts">
  import Card from "../lib/cards/Card.svelte";
  import { cardName, colourName, colourOf } from "../lib/cards/cards";
  import Pips from "../lib/cards/Pips.svelte";
  import Tally from "../lib/cards/Tally.svelte";
  import TallyLegend from "../lib/cards/TallyLegend.svelte";
  import { t } from "../lib/platform/i18n.svelte";
  import { settings } from "../lib/platform/settings.svelte";
  import Avatar from "../lib/ui/Avatar.svelte";
  import type { Place, Position } from "./types";

  interface Props {
    position: Position;
    seat: number;
    /** What to call `seat`, in place of its name. */
    called?: string;
  }
  const { position, seat, called }: Props = $props();
  const places = $derived(
    position.places.map((place) => (called && place.seat === seat ? { ...place, name: called } : place)),
  );
  const bidding = $derived(position.trick === null);
  const trump = $derived(colourOf(position.trump_card));
  const own = $derived(position.places.findIndex((place) => place.seat === seat));

  function told({ name, bid, taken, played, seat }: Place): string {
    if (bid === null) return t("review-place-no-bid", { name });
    if (bidding) return t("review-place-bid", { name, bid });
    const card = played ? cardName(played) : t("review-no-card");
    const text = t("review-place-card", { name, bid, taken, card });
    return seat === position.winning ? `${text} ${t("review-best-card")}` : text;
  }
</script>

<div class={["board column", { large: settings.largeCards }]}>
  <div class="facts abreast">
    <div class="trump"><Card card={position.trump_card} trump bold /></div>
    <p>
      <b>{t("review-trump", { colour: colourName(trump) })}</b>
      <span>{t(`review-lead-${position.lead}`)}</span>
    </p>
  </div>
  <ol class={["wrapping", { crowded: places.length > 5 }]} style:--columns={places.length}>
    {#each places as place, index (place.seat)}
      <li class={{ own: index === own, later: index > own }}>
        <span class="sr-only">{told(place)}</span>
        <div class="place" aria-hidden="true">
          <div class={["slot", { bidding, winning: place.seat === position.winning }]}>
            {#if bidding}
              <span class="bid">{place.bid ?? (index === own ? "?" : "…")}</span>
            {:else if place.played}
              <Card card={place.played} trump={place.played[0] === trump} bold={places.length > 4} />
              {#if place.seat === position.winning}
                <span class="star centred sunlit">★</span>
              {/if}
            {:else}
              <span class="empty">{index === own ? "?" : ""}</span>
            {/if}
            <span class="avatar"><Avatar seat={place.seat} /></span>
          </div>
          <b class="name clipped">{place.name}</b>
          {#if !bidding && place.bid !== null}
            <span class="standing"><Tally bid={place.bid} tricks={place.taken} /></span>
            {#if place.bid || place.taken}
              <Pips bid={place.bid} tricks={place.taken} />
            {/if}
          {/if}
        </div>
      </li>
    {/each}
  </ol>
  {#if !bidding}
    <p class="legend"><TallyLegend /></p>
  {/if}
</div>

<style>
  .board {
    container-type: inline-size;
    gap: 0.6rem;
    padding: 0.6rem 0.5rem;
    border-radius: var(--radius);
    background: linear-gradient(var(--hill-far), var(--hill-mid));
  }
  .facts {
    gap: 0.6rem;
    padding-left: 0.2rem;
    font-size: 0.85rem;
    line-height: 1.2;
  }
  .facts p {
    display: grid;
  }
  .trump {
    flex: none;
    width: 2.3rem;
    rotate: -5deg;
  }
  ol {
    gap: 0.3rem 0;
    justify-content: center;
  }
  li {
    position: relative;
    flex: 0 0 min(8rem, 100% / var(--columns));
    min-width: 0;
    padding: 0.5rem 0.15rem 0.35rem;
    border-radius: var(--radius);
  }
  @container (max-width: 30rem) {
    .crowded li {
      flex-basis: 25%;
    }
  }
  .own {
    background: var(--paper);
    box-shadow: inset 0 0 0 2px var(--sun-edge);
  }
  .place {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.1rem;
    justify-items: center;
    font-size: 0.85rem;
    line-height: 1.15;
  }
  .slot {
    position: relative;
    display: grid;
    width: min(5rem, 84%);
  }
  .large .slot {
    width: min(6rem, 96%);
  }
  .later .slot {
    scale: 0.85;
  }
  .bid,
  .empty {
    display: grid;
    place-content: center;
    font: 800 1.7rem / 1 var(--font-display);
  }
  .bid {
    aspect-ratio: 1.1;
    border-radius: 50% 50% 50% 15%;
    background: var(--paper-raised);
    box-shadow: 0 2px 0 var(--edge);
  }
  .empty {
    aspect-ratio: 5 / 7;
    border: 2px dashed var(--ink-soft);
    border-radius: 0.5rem;
  }
  .star {
    position: absolute;
    top: -0.55rem;
    right: -0.55rem;
    width: 1.5rem;
    height: 1.5rem;
    border-radius: 50%;
    font-size: 1.05rem;
    box-shadow: 0 0 0 1.5px var(--sun-edge);
  }
  .avatar {
    --avatar: 1.5rem;
    position: absolute;
    bottom: -0.35rem;
    right: -0.35rem;
    display: grid;
  }
  .standing {
    font-size: 1rem;
  }
  .legend {
    font-size: 0.8rem;
    text-align: center;
  }
  .name {
    max-width: 100%;
    margin-top: 0.35rem;
  }
</style>
