<!-- @component The player's score on the day's cards beside the champion's. Either may be still to come. -->
<script lang="ts">
  import { signed, t } from "../lib/platform/i18n.svelte";
  import Says from "./Says.svelte";

  const { own, champion, practice }: { own: number | null; champion: number | null; practice?: boolean } = $props();
  const lead = $derived(own === null || champion === null ? null : own - champion);

  const verdict = $derived.by(() => {
    if (lead === null) return t(champion === null ? "daily-champion-playing" : "daily-to-beat");
    if (lead === 0) return t("daily-level");
    return lead > 0 ? t("daily-ahead", { points: lead }) : t("daily-behind", { points: -lead });
  });
</script>

<dl>
  <div>
    <dt>{t("daily-you")}</dt>
    <dd>{own === null ? "?" : signed(own)}</dd>
  </div>
  <div>
    <dt>{t("daily-champion")}</dt>
    <dd>{champion === null ? "…" : signed(champion)}</dd>
  </div>
</dl>
<Says mood={champion === null ? "think" : (lead ?? -1) >= 0 ? "cheer" : "happy"}>
  <p role="status">{verdict}</p>
  {#if practice}
    <p class="muted">{t("daily-practice")}</p>
  {/if}
</Says>

<style>
  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;
    text-align: center;
  }
  div {
    padding: 0.6rem 0.3rem 0.3rem;
    border-radius: var(--radius);
    background: linear-gradient(var(--hill-far), var(--hill-mid));
    font-weight: 800;
  }
  dd {
    font: 800 2.8rem / 1.1 var(--font-display);
  }
</style>
