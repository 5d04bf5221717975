<!-- @component Floats over a table that is played over relays, whenever there is something to say. -->
<script lang="ts">
  import type { TableSession } from "../../net/session.svelte";
  import { registerServiceWorker } from "../../offline/install.svelte";
  import Trouble from "./Trouble.svelte";

  const { session }: { session: TableSession } = $props();
  const hasBegun = $derived(session.seats.length > 0 && session.view?.phase !== "lobby");

  // A guest has fetched only what the lobby needs. From now on, a new release must not take the rest away.
  $effect(() => {
    if (hasBegun && !navigator.serviceWorker?.controller) void registerServiceWorker();
  });
</script>

{#if session.view?.phase !== "finished"}
  <aside class="panel stack"><Trouble {session} /></aside>
{/if}

<style>
  aside {
    position: fixed;
    z-index: 90;
    inset: calc(3.6rem + env(safe-area-inset-top)) 0.6rem auto;
    max-width: 26rem;
    margin: auto;
    border: 2px solid var(--sun);
  }
  aside:not(:has(> :global(*))) {
    display: none;
  }
</style>
