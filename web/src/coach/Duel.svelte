<!-- @component The player's score on the day's cards beside the champion's. Either may be still to come. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import type { Caveat } from "./days";
  import Says from "./Says.svelte";
  import Scores from "./Scores.svelte";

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

<Scores
  scores={[
    { name, total: own ?? "?" },
    { name: t("daily-champion"), total: champion ?? "…" },
  ]}
/>
<Says mood={champion === null ? "think" : (lead ?? -1) >= 0 ? "cheer" : "happy"}>
  <p role="status">{verdict}</p>
  {#each caveats as caveat (caveat)}
    <p class="muted">{t(`daily-caveat-${caveat}`)}</p>
  {/each}
</Says>
