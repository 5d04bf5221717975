<!-- @component A game to review: one that was played in this browser, or a record file. -->
<script lang="ts">
  import { language, listOf, t } from "../lib/platform/i18n.svelte";
  import ErrorNotice from "../lib/ui/ErrorNotice.svelte";
  import Icon from "../lib/ui/Icon.svelte";
  import { Task } from "../lib/ui/task.svelte";
  import { storedGames } from "../net/games";
  import { openReview } from "./reviews";
  import Says from "./Says.svelte";
  import Tile from "./Tile.svelte";

  const LISTED = 12;
  const games = $derived(storedGames().filter((game) => game.rounds.length));
  const task = new Task();
  let chooser: HTMLInputElement;

  const dayOf = (time: string) =>
    new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

  async function open(file?: File) {
    if (file) await task.run(() => openReview(file));
    if (chooser) chooser.value = "";
  }

  function dropped(event: DragEvent) {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  }
</script>

<svelte:window ondragover={(event) => event.preventDefault()} ondrop={dropped} />

<section class="panel stack">
  <Says mood="happy"><p>{t("review-welcome")}</p></Says>
  {#if games.length}
    <Tile href="./courses" icon="steps" title={t("start-door-progress")} note={t("progress-note")} />
  {/if}
  {#each games.slice(0, LISTED) as game (game.code)}
    <Tile
      href="#/review/table/{game.code}"
      icon="chart"
      title={dayOf(game.updatedAt)}
      note={t("review-game-note", { players: listOf(game.players), count: game.rounds.length })}
    />
  {/each}
  <input
    type="file"
    accept=".json,application/json"
    hidden
    bind:this={chooser}
    onchange={() => open(chooser.files?.[0])}
  >
  <button type="button" class="button primary" aria-disabled={task.busy} onclick={() => chooser.click()}>
    <Icon name="upload" />{t("review-open-file")}
  </button>
  <ErrorNotice problem={task.problem} />
</section>
