<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { stayAwake } from "../../lib/platform/awake";
  import { go } from "../../lib/platform/router.svelte";
  import { isRelayed } from "../../net/relay/tables";
  import { TableSession } from "../../net/session.svelte";
  import LiveTable from "../live/LiveTable.svelte";
  import { useNews } from "../live/news.svelte";
  import Offline from "../Offline.svelte";
  import RelayNotice from "../relay/RelayNotice.svelte";
  import TableUnavailable from "../TableUnavailable.svelte";
  import TvLobby from "./TvLobby.svelte";

  /** `earlier` is the table whose rematch this is. */
  const { code, earlier }: { code: string; earlier: string } = $props();
  const session = new TableSession(
    untrack(() => code),
    { watch: true },
  );
  const { view, gone } = $derived(session);
  useNews(session);

  $effect(() => {
    if (gone && earlier) go(`/tv/${earlier}`, { replace: true });
  });

  // Nobody touches a TV, so it would fall asleep.
  onMount(stayAwake);
</script>

<div class="tv">
  {#if !view || gone}
    <TableUnavailable {session} />
  {:else if view.phase === "lobby"}
    <TvLobby {view} />
    <Offline {session} floating />
  {:else}
    <LiveTable {session} {view} />
  {/if}
  {#if view && !gone && isRelayed(code)}
    <RelayNotice {session} />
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
