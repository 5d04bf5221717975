<!-- @component The player's score on the day's cards beside the champion's. Either may be still to come. -->
<script lang="ts">
  import { signed, t } from "../lib/platform/i18n.svelte";
  import type { Caveat } from "./days";
  import Says from "./Says.svelte";

  interface Props {
    name: string;
    own: number | null;
    champion: number | null;
    caveats?: Caveat[];
  }
  const { name, own, champion, caveats = [] }: Props = $props();
  const lead = $derived(own === null || champion === null || caveats.length ? null : own - champion);

  const verdict = $derived.by(() => {
    if (caveats.length) return t("daily-not-counted");
    if (lead === null) return t(champion === null ? "daily-champion-playing" : "daily-to-beat");
    if (lead === 0) return t("daily-level");
    return lead > 0 ? t("daily-ahead", { points: lead }) : t("daily-behind", { points: -lead });
  });
</script>

<dl>
  <div>
    <dt class="clipped"><bdi>{name}</bdi></dt>
    <dd>{own === null ? "?" : signed(own)}</dd>
  </div>
  <div>
    <dt>{t("daily-champion")}</dt>
    <dd>{champion === null ? "…" : signed(champion)}</dd>
  </div>
</dl>
<Says mood={champion === null ? "think" : (lead ?? -1) >= 0 ? "cheer" : "happy"}>
  <p role="status">{verdict}</p>
  {#each caveats as caveat (caveat)}
    <p class="muted">{t(`daily-caveat-${caveat}`)}</p>
  {/each}
</Says>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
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
