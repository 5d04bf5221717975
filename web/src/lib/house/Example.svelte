<!-- @component Three bids, worked out under a scoring. -->
<script lang="ts">
  import { signed, t } from "../platform/i18n.svelte";
  import { type House, hasGrasshoppers, points, scoringOf } from "../rules";
  import HopperMark from "../ui/HopperMark.svelte";

  const { rules }: { rules: House } = $props();
  const scoring = $derived(scoringOf(rules));
  const missed = $derived(
    [
      scoring.missed_per_trick ? `1×${scoring.missed_per_trick}` : "",
      scoring.per_trick_off ? `− 2×${scoring.per_trick_off}` : "",
    ].join(" "),
  );
  const cases = $derived([
    { bid: 0, tricks: 0, working: "" },
    { bid: 3, tricks: 3, working: scoring.per_trick ? `${scoring.kept} + 3×${scoring.per_trick}` : "" },
    { bid: 3, tricks: 1, working: missed },
  ]);
</script>

<ul aria-label={t("house-example")} aria-live="polite">
  {#each cases as { bid, tricks, working }, index (index)}
    {const result = $derived(points(scoring, bid, tricks))}
    <li class={{ missed: bid !== tricks }} aria-atomic="true">
      <small>{t("house-example-bid", { bid })},</small>
      <small>{t("house-example-took", { tricks })}</small>
      {#key result}
        <b>{signed(result)}</b>
      {/key}
      <small>{working}</small>
      {#if bid !== tricks && hasGrasshoppers(rules)}
        <small><HopperMark /> {t("house-at-the-end", { points: signed(-scoring.grasshopper) })}</small>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr 1.3fr;
    gap: 0.35rem;
  }
  li {
    padding: 0.4rem 0.2rem;
    border-radius: var(--radius);
    background: var(--good-soft);
    color: var(--good);
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
  }
  .missed {
    background: var(--bad-soft);
    color: var(--bad);
  }
  small {
    display: inline-block;
    font-size: 0.78rem;
  }
  b,
  b ~ small {
    display: block;
  }
  b {
    font: 800 1.6rem / 1.1 var(--font-display);
    animation: pop-in 0.25s var(--spring);
  }
</style>
