<!-- @component The rounds that one player is there for, and what is still to be written for them. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import { MAX_TOTAL } from "../../lib/rules";
  import { type PadGame, sizesOf } from "../game/game";
  import { range } from "../game/rules";
  import { addedRounds, lastRound, nextRound, type Place } from "../game/seating";

  interface Props {
    game: PadGame;
    place: Place;
    name: string;
    /** Also for somebody who is there from first to last. */
    whole: boolean;
  }
  let { game, place = $bindable(), name, whole }: Props = $props();
  const end = $derived(lastRound(game));
  const firsts = $derived(range(Math.min(nextRound(game), end) + 1).filter((index) => index <= place.last));
  const lasts = $derived(range(Math.min(game.rounds.length + 1, end)).filter((index) => index >= place.first));
</script>

{#if whole || place.first > 0}
  <label>
    <span><span class="sr-only">{name}:</span> {t("pad-first-round")}</span>
    <select bind:value={place.first}>
      {#each firsts as index (index)}
        <option value={index}>{index + 1}</option>
      {/each}
    </select>
  </label>
{/if}
{#if whole || place.last < end}
  <label>
    <span><span class="sr-only">{name}:</span> {t("pad-last-round")}</span>
    <select bind:value={place.last}>
      {#each [...lasts, end] as index (index)}
        <option value={index}>{index + 1}</option>
      {/each}
    </select>
  </label>
{/if}
{#if place.seat === null || place.first > 0 || game.start[place.seat]}
  <label>
    <span><span class="sr-only">{name}:</span> {t("pad-starts-on")}</span>
    <input type="number" min={-MAX_TOTAL} max={MAX_TOTAL} bind:value={place.start}>
  </label>
{/if}
{#each addedRounds(game, place) as index (index)}
  <label>
    <span><span class="sr-only">{name}:</span> {t("pad-added-bid", { round: index + 1 })}</span>
    <input type="number" required min="0" max={sizesOf(game)[index]} bind:value={place.bids[index]}>
  </label>
{/each}

<style>
  label {
    display: flex;
    grid-column: 1 / -1;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
  }
  input,
  select {
    flex: none;
    width: 5.6rem;
  }
</style>
