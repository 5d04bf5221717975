<!-- @component Bidding against card play. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import Stones from "./Stones.svelte";
  import { type Assessment, certainty, rungName } from "./words";

  const { assessment }: { assessment: Assessment } = $props();
</script>

<section class="panel parts side-by-side">
  {#each ["bids", "cards"] as const as part (part)}
    {const standing = $derived(assessment[part])}
    <div>
      <h2>{t(`progress-part-${part}`, { level: rungName(standing.like) })}</h2>
      <Stones {standing} />
      <p class="muted">
        {t("progress-a-game", { points: Math.round(standing.points) })}
        {certainty(standing)}
      </p>
    </div>
  {/each}
</section>

<style>
  .parts {
    --narrowest: 19rem;
    gap: 1.2rem 2rem;
  }
  h2 {
    font-size: 1.2rem;
  }
  p {
    margin-top: 0.3rem;
    font-size: 0.85rem;
  }
</style>
