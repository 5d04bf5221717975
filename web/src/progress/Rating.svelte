<!-- @component Somebody's rating, and the level that is next to be reached. -->
<script lang="ts">
  import { points } from "../coach/words";
  import { t } from "../lib/platform/i18n.svelte";
  import { LEVELS, levelName } from "../together/seats";
  import type { Ratings } from "./ratings";

  interface Props {
    title: string;
    rating: number;
    change?: number | null;
    levels: Ratings["levels"];
  }
  const { title, rating, change = null, levels }: Props = $props();
  /** Only a new rating moves this far in one game. */
  const LEAP = 40;
  const next = $derived(LEVELS.find((level) => levels[level] > rating));
</script>

<div class="rating abreast">
  <b class="figure">{rating}</b>
  <span class="column">
    <b>{title}</b>
    <span class="small-print">
      {#if Math.abs(change ?? 0) >= LEAP}
        {t("rating-early")}
      {:else}
        {next ? t("rating-next", { count: levels[next] - rating, level: levelName(next) }) : t("rating-top")}
      {/if}
    </span>
  </span>
  {#if change !== null}
    <b class={["change", { sunlit: change > 0 }]}>
      <span class="sr-only">{t("rating-change")}</span>
      {change ? points(change, 0, true) : "±0"}
    </b>
  {/if}
</div>

<style>
  .rating {
    gap: 0.7rem;
    padding: 0.5rem 0.7rem;
    border-radius: var(--radius);
    background: var(--good-soft);
    color: var(--ink);
    line-height: 1.2;
  }
  .figure {
    color: var(--good);
    font: 800 2rem / 1 var(--font-display);
  }
  .column {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .change {
    position: relative;
    padding: 0.25em 0.55em;
    border-radius: 1em;
    animation: pop-in 0.5s var(--spring);
  }
</style>
