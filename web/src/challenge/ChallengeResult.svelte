<!-- @component On the podium of a game whose cards somebody has sent. -->
<script lang="ts">
  import { challenges } from "../history/shelves";
  import { finishedAt } from "../history/tables";
  import type { TableView } from "../net/types";
  import Outcome from "./Outcome.svelte";

  const { view }: { view: TableView } = $props();
  const game = $derived(finishedAt(view.code));
  const rival = $derived(challenges.get(view.code)?.rival);
</script>

{#if game && rival}
  <Outcome {game} {rival} rules={view.rules} />
{/if}
