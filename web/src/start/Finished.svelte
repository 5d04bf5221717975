<!-- @component The latest games that are over. Unless the ratings are due, no more are read than are shown. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { useStreaks } from "../coach/streak.svelte";
  import { countedIn } from "../history/copies";
  import { openHistory } from "../history/opening";
  import { entries, mistakes } from "../history/shelves";
  import { fetchFinished, finishedGames, loadLatest } from "../history/tables";
  import { t } from "../lib/platform/i18n.svelte";
  import { settings } from "../lib/platform/settings.svelte";
  import { Task } from "../lib/ui/task.svelte";
  import { engine, isOnDevice } from "../net/device/status.svelte";
  import { areRatingsDue, askRatings } from "../progress/ratings";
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

  useStreaks();
  let isOpen = $state(false);
  void Promise.all([openHistory(), mistakes.load()]).then(() => (isOpen = true));
  const isDue = $derived(isOpen && areRatingsDue());
  // Without an answer there is no rating here, and the progress page says why.
  const rating = new Task();
  $effect(() => (isDue ? rating.restart(askRatings) : undefined));

  $effect(() => {
    if (games.length && !settings.tutorialOffered) settings.tutorialOffered = true;
  });

  // A server's games get theirs with its answer about the tables.
  const lacksRecord = $derived(games.find(({ code, recorded }) => !recorded && isOnDevice(code))?.code);
  $effect(() => {
    const code = lacksRecord;
    if (code && engine.state === "running") void untrack(() => fetchFinished(code));
  });
</script>

<GameList title={t("start-finished")} {games} bind:shown />
