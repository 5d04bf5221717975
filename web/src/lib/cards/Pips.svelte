<!-- @component A bid against the tricks: a ring for each trick bid, filled once taken, and a cross for each too many. -->
<script lang="ts">
  import { t } from "../platform/i18n.svelte";

  const { bid, tricks }: { bid: number; tricks: number } = $props();
  const count = $derived(Math.max(bid, tricks));
</script>

<svg
  class="pips"
  viewBox="0 0 {(count || 2) * 12} 12"
  style:width="{(count || 2) * 0.8}em"
  role="img"
  aria-label={t("ui-bid-and-tricks", { bid, tricks })}
>
  {#each { length: count } as _, index (index)}
    {#if index >= bid}
      <path class="over" d="M{index * 12 + 2.5} 2.5l7 7m0-7l-7 7" />
    {:else}
      <circle class={{ taken: index < tricks }} cx={index * 12 + 6} cy="6" r="4.3" />
    {/if}
  {:else}
    <path class="none" d="M6 6h12" />
  {/each}
</svg>

<style>
  svg {
    max-width: 100%;
    height: 0.8em;
    fill: none;
    stroke: var(--ink-soft);
    stroke-width: 1.7;
    stroke-linecap: round;
  }
  .taken {
    fill: var(--good);
    stroke: var(--good);
  }
  .over {
    stroke: var(--bad);
    stroke-width: 2.6;
  }
  .none {
    stroke: var(--good);
    stroke-width: 2.6;
  }
</style>
