<!-- @component The latest games that are over. No more are read than are shown. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { countedIn } from "../history/copies";
  import { openHistory } from "../history/opening";
  import { entries } from "../history/shelves";
  import { fetchFinished, finishedGames, loadLatest } from "../history/tables";
  import { t } from "../lib/platform/i18n.svelte";
  import { engine, isOnDevice } from "../net/device/status.svelte";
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

  // A server's games get theirs with its answer about the tables.
  const lacksRecord = $derived(games.find(({ code, recorded }) => !recorded && isOnDevice(code))?.code);
  $effect(() => {
    const code = lacksRecord;
    if (code && engine.state === "running") void untrack(() => fetchFinished(code));
  });
</script>

<GameList title={t("start-finished")} {games} bind:shown />
