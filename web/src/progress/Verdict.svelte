<!-- @component The level that the player is like, and how sure that is. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import Stones from "./Stones.svelte";
  import { certainty, rungName, type Standing } from "./words";

  const { standing, games }: { standing: Standing; games: number } = $props();
  const level = $derived(rungName(standing.like));
</script>

<section class="panel stack verdict">
  <h2>
    {standing.nearly
      ? t("progress-like-nearly", { level, next: rungName(standing.nearly) })
      : t("progress-like", { level })}
  </h2>
  <div class="large"><Stones {standing} /></div>
  <p>
    {t("progress-given-away", { games, points: Math.round(standing.points) })}
    <b>{certainty(standing)}</b>
  </p>
  <p class="muted small-print">{t("progress-stones-note")}</p>
</section>

<style>
  h2 {
    text-wrap: balance;
  }
  .large {
    font-size: clamp(1rem, 5vw, 1.4rem);
  }
</style>
