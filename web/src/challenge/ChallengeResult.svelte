<!-- @component On the podium of a game whose cards others have played too. -->
<script lang="ts">
  import { challenges } from "../history/shelves";
  import { finishedAt } from "../history/tables";
  import { rivalsOf } from "./challenges";
  import Outcome from "./Outcome.svelte";
  import SendChallenge from "./SendChallenge.svelte";

  const { code }: { code: string } = $props();
  const game = $derived(finishedAt(code));
  const rivals = $derived(game ? rivalsOf(game) : []);
</script>

{#snippet answer()}
  {#if challenges.get(code)?.rival}
    <SendChallenge {code} />
  {/if}
{/snippet}

{#if game && rivals.length}
  <Outcome {game} {rivals} children={answer} />
{:else}
  {@render answer()}
{/if}
