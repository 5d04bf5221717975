<!-- @component On a podium: the people whose seat counts as a bot's. -->
<script lang="ts">
  import { listOf, t } from "../lib/platform/i18n.svelte";
  import type { TableView } from "../net/types";

  const { view }: { view: TableView } = $props();
  const names = $derived(view.seats.filter(({ bot }, seat) => !bot && view.credited[seat]).map(({ name }) => name));
</script>

{#if names.length && !view.practice}
  <p class="muted">{t("club-uncredited", { names: listOf(names) })}</p>
{/if}
