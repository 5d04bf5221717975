<script lang="ts">
  import { untrack } from "svelte";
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
</script>

{#if !view || gone}
  <Absent {sitting} />
{:else if view.phase === "lobby"}
  <TvLobby {view} />
{:else}
  <LiveTable {sitting} {view} />
{/if}
<Offline {sitting} />
