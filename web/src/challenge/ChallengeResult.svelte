<!-- @component On the podium of a game whose cards somebody has sent. -->
<script lang="ts">
  import { challenges } from "../history/shelves";
  import { finishedAt } from "../history/tables";
  import type { TableView } from "../net/types";
  import Outcome from "./Outcome.svelte";
  import SendChallenge from "./SendChallenge.svelte";

  const { view }: { view: TableView } = $props();
  const game = $derived(finishedAt(view.code));
  const rival = $derived(challenges.get(view.code)?.rival);
  const rivals = $derived([rival ?? [], challenges.get(view.code)?.answers ?? []].flat());
</script>

{#if game && rivals.length}
  <Outcome {game} {rivals} rules={view.rules}>
    {#if rival}
      <SendChallenge code={view.code} />
    {/if}
  </Outcome>
{/if}
