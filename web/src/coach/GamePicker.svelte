<!-- @component A game to review: one that was played in this browser, or a record file. -->
<script lang="ts">
  import { finishedGames } from "../history/tables";
  import { language, listOf, t } from "../lib/platform/i18n.svelte";
  import ErrorNotice from "../lib/ui/ErrorNotice.svelte";
  import FileButton from "../lib/ui/FileButton.svelte";
  import { Task } from "../lib/ui/task.svelte";
  import { gamesInPlay } from "../net/games";
  import { openReview } from "./reviews";
  import Says from "./Says.svelte";
  import Tile from "./Tile.svelte";

  const LISTED = 12;
  const games = $derived(
    [
      ...gamesInPlay(),
      ...finishedGames().map((game) => ({ ...game, code: game.table.code, updatedAt: game.table.endedAt })),
    ]
      .filter((game) => game.rounds.length)
      .sort((one, other) => other.updatedAt.localeCompare(one.updatedAt)),
  );
  const task = new Task();

  const dayOf = (time: string) =>
    new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

  const open = ([file]: File[]) => file && task.run(() => openReview(file));

  function dropped(event: DragEvent) {
    event.preventDefault();
    open([...(event.dataTransfer?.files ?? [])]);
  }
</script>

<svelte:window ondragover={(event) => event.preventDefault()} ondrop={dropped} />

<section class="panel stack">
  <Says mood="happy"><p>{t("review-welcome")}</p></Says>
  {#if games.length}
    <Tile href="#/progress" icon="steps" title={t("start-door-progress")} note={t("progress-note")} />
  {/if}
  {#each games.slice(0, LISTED) as game (game.code)}
    <Tile
      href="#/review/table/{game.code}"
      icon="chart"
      title={dayOf(game.updatedAt)}
      note={t("review-game-note", { players: listOf(game.players), count: game.rounds.length })}
    />
  {/each}
  <FileButton
    label={t("review-open-file")}
    accept=".json,application/json"
    look="primary"
    busy={task.busy}
    onfiles={open}
  />
  <ErrorNotice problem={task.problem} />
</section>
