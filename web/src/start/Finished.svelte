<!-- @component The latest games that are over. No more are read than are shown. -->
<script lang="ts">
  import { countedIn } from "../history/copies";
  import { openHistory } from "../history/opening";
  import { entries } from "../history/shelves";
  import { finishedGames, loadLatest } from "../history/tables";
  import { t } from "../lib/platform/i18n.svelte";
  import GameList from "./GameList.svelte";

  let shown = $state(3);
  const games = $derived(
    finishedGames()
      .slice(0, shown + 1)
      .map(({ players, table }) => ({ ...table, players, phase: "finished" as const, updatedAt: table.endedAt })),
  );

  $effect(() => {
    // Each deletion makes room for one more.
    const most = shown + 1 + entries.all().filter((entry) => !countedIn(entry)).length;
    void openHistory().then(() => loadLatest(most));
  });
</script>

<GameList title={t("start-finished")} {games} bind:shown />
