<!-- @component How far the coach has come with the games. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import { backlog } from "./backlog.svelte";

  const { games }: { games: number } = $props();
  const done = $derived(Math.max(games - backlog.waiting.length, 0));
</script>

<section class="panel working">
  <label>
    <b>{t("progress-working", { done, games })}</b>
    <progress value={done + backlog.share} max={games}></progress>
  </label>
  <p class="muted">{backlog.place ? t("review-place", { place: backlog.place }) : t("progress-working-note")}</p>
</section>

<style>
  .working {
    padding-block: 0.7rem;
  }
  p {
    font-size: 0.85rem;
  }
</style>
