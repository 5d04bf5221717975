<!-- @component Hands in this device's results at the daily deal, and shows everybody's. -->
<script lang="ts">
  import { usePolling } from "../../lib/platform/polling.svelte";
  import { refreshAll } from "../clubs";
  import { knownClubs } from "../store";
  import DailyResults from "./DailyResults.svelte";
  import { sendWaiting } from "./waiting";

  usePolling(() => sendWaiting().then(refreshAll), 30_000);
</script>

{#each knownClubs() as club (club.id)}
  <DailyResults {club} />
{/each}
