<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { stayAwake } from "../lib/awake";
  import { Sitting } from "../net/sitting.svelte";
  import Absent from "./Absent.svelte";
  import LiveTable from "./LiveTable.svelte";
  import { useNews } from "./news.svelte";
  import Offline from "./Offline.svelte";
  import TvLobby from "./TvLobby.svelte";

  const { code }: { code: string } = $props();
  const sitting = new Sitting(
    untrack(() => code),
    { watch: true },
  );
  const { view, gone } = $derived(sitting);
  useNews(sitting);

  // Nobody touches a TV, so it would fall asleep.
  onMount(stayAwake);
</script>

<div class="tv">
  {#if !view || gone}
    <Absent {sitting} />
  {:else if view.phase === "lobby"}
    <TvLobby {view} />
    <Offline {sitting} floating />
  {:else}
    <LiveTable {sitting} {view} />
  {/if}
</div>

<style>
  /* The table scales itself. The podium and the notices are made for phones, and grow here. */
  :global(html:has(.tv .table[data-stage="end"])),
  :global(html:has(.tv) .toasts) {
    font-size: max(100%, min(2vh, 1.4vw));
  }
  :global(html:has(.tv) .toast) {
    max-width: 28em;
  }
</style>
