<!-- @component How many games were new, and a question for each that differs from its copy here. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import type { Arrival } from "./adding";
  import TwoCopies from "./TwoCopies.svelte";

  const { arrival }: { arrival: Arrival } = $props();
</script>

{#if arrival.added || !arrival.conflicts.length}
  <p>{t("pad-games-added", { count: arrival.added })}</p>
{/if}
{#each arrival.conflicts as conflict (conflict)}
  <TwoCopies {...conflict} />
{/each}
