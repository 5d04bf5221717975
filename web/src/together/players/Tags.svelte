<!-- @component All that there is to say about a seat, in words. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import type { TableView } from "../../net/types";
  import { levelName, type Mark, marksOf } from "../seats";

  const { view, seat, own }: { view: TableView; seat: number; own?: string } = $props();
  const player = $derived(view.seats[seat]);
  const dealsFirst = $derived(view.phase === "lobby" && view.first_dealer === seat);
  const marks: (Mark | false)[] = $derived([
    own !== undefined && { icon: "phone", label: own },
    player.host && { icon: "home", label: t("together-mark-host") },
    player.bot !== null && { icon: "bot", label: levelName(player.bot) },
    dealsFirst && { icon: "cards", label: t("together-mark-youngest") },
    ...marksOf(player),
  ]);
</script>

<span class="tags wrapping muted">
  {#each marks.filter((mark) => mark !== false) as { icon, label, urgent } (label)}
    <span class={{ urgent }}><Icon name={icon} /> {label}</span>
  {/each}
</span>

<style>
  .tags {
    gap: 0.1em 0.7em;
    justify-content: inherit;
    font-size: 0.8em;
    font-weight: 700;
  }
  .urgent {
    padding: 0 0.5em;
    border-radius: 0.7em;
    background: var(--sun);
    color: var(--on-sun);
  }
</style>
