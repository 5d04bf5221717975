<!-- @component One game: the round in play beside its sheet, and then the podium. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import AddToClub from "../../club/history/AddToClub.svelte";
  import { presentId } from "../../history/history";
  import { disputeOver, idsOf, questions } from "../../history/questions.svelte";
  import RulesButton from "../../lib/house/RulesButton.svelte";
  import { stayAwake } from "../../lib/platform/awake";
  import { trouble } from "../../lib/platform/collection.svelte";
  import { t } from "../../lib/platform/i18n.svelte";
  import { release } from "../../lib/platform/release";
  import { go } from "../../lib/platform/router.svelte";
  import { useShortcuts } from "../../lib/platform/shortcuts.svelte";
  import EndScreen from "../../lib/sheet/EndScreen.svelte";
  import ScoreSheet from "../../lib/sheet/ScoreSheet.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Questions from "../copies/Questions.svelte";
  import { exportCsv } from "../files/csv";
  import { isOver, type PadGame, resultOfGame, setupOf, sizesOf } from "../game/game";
  import { canUndo, change, padGame, startPadGame } from "../game/store";
  import PaperSheet from "../paper/PaperSheet.svelte";
  import Correction from "../round/Correction.svelte";
  import Round from "../round/Round.svelte";
  import GameMenu from "./GameMenu.svelte";
  import Undone from "./Undone.svelte";

  const { id, showsSheet }: { id: string; showsSheet: boolean } = $props();
  const roomy = new MediaQuery("(min-width: 50rem) and (min-height: 32rem)");
  const game = $derived(padGame(presentId(id)));
  const playing = $derived(game !== null && !isOver(game));
  const dispute = $derived(disputeOver(game?.id ?? id));
  // No tap of a game in play waits for a search among all the others.
  const asked = $derived(dispute ? [dispute] : playing ? [] : questions().filter((each) => idsOf(each).includes(id)));
  const path = $derived(`/game/${encodeURIComponent(id)}`);
  const onlySheet = $derived(playing && showsSheet && !roomy.current);
  let menuOpen = $state(false);
  let pickedSeat = $state(0);
  let history = $state<Undone>();

  $effect(() => (playing ? stayAwake() : undefined));

  // When the round or the sheet gives way to something else, the heading says what is there now.
  $effect(() => {
    void [playing, onlySheet];
    scrollTo(0, 0);
    if (document.activeElement === document.body) document.querySelector("h1")?.focus();
  });

  const takeBack = () => history?.takeBack();
  const doAgain = () => history?.doAgain();

  function correct(index: number, seat: number) {
    pickedSeat = seat;
    if (game) change(game, { mending: { index, ...game.rounds[index] } });
  }

  function titleOf(game: PadGame): string {
    if (isOver(game)) return t("pad-final-score");
    return onlySheet
      ? t("ui-sheet")
      : t("pad-round-of", { round: game.rounds.length + 1, count: sizesOf(game).length });
  }

  useShortcuts(() => [
    { keys: ["u"], label: t("pad-undo"), run: takeBack },
    { keys: ["r"], label: t("pad-redo"), run: doAgain },
    { keys: ["s"], label: t("pad-key-sheet"), run: () => go(showsSheet ? path : `${path}/sheet`) },
    { keys: ["m"], label: t("pad-more"), run: () => (menuOpen = true) },
  ]);
</script>

{#snippet more()}
  <Button icon="menu" label={t("pad-more")} onclick={() => (menuOpen = true)} />
{/snippet}

{#if game}
  {const result = $derived(resultOfGame(game))}
  <div class="no-print">
    <Page title={titleOf(game)} back={onlySheet ? `#${path}` : "#/"} wide>
      {#snippet actions()}
        <IconButton icon="undo" label={t("pad-undo")} aria-disabled={!canUndo(game)} onclick={takeBack} />
      {/snippet}
      <Undone {game} bind:this={history} />
      {#if trouble.writing}
        <p class="problem" role="alert">{t("pad-cannot-store")}</p>
      {/if}
      <Questions {asked} />
      {#if dispute}
        <p class="panel">{t("pad-answer-first")}</p>
      {:else if !playing}
        <EndScreen {result} onedit={correct}>
          {#if game.endedEarly}
            <p class="muted early">{t("pad-ended-early", { count: game.rounds.length })}</p>
          {/if}
          {#if release.server}
            <AddToClub id={game.id} names={game.players} />
          {/if}
          {#snippet actions()}
            <Button icon="again" label={t("pad-again")} look="primary" onclick={() => startPadGame(setupOf(game))} />
            <a class="button" href="#/season"><Icon name="trophy" />{t("pad-season")}</a>
            <Button icon="download" label={t("pad-export")} onclick={() => exportCsv(game)} />
            {@render more()}
          {/snippet}
        </EndScreen>
      {:else}
        <div class={["desk column", { roomy: roomy.current }]}>
          {#if !onlySheet}
            <div class="round column">
              <Round {game} />
              <div class="ways">
                {#if !roomy.current}
                  <a class="button" href="#{path}/sheet"><Icon name="sheet" />{t("ui-sheet")}</a>
                {/if}
                <RulesButton rules={result.rules} compact />
                {@render more()}
              </div>
            </div>
          {/if}
          {#if onlySheet || roomy.current}
            <section class="panel stack sheet" aria-label={t("ui-sheet")}>
              {#if game.rounds.length}
                <p class="muted">{t("pad-sheet-help")}</p>
              {/if}
              <ScoreSheet {result} current={game.open} pinned onedit={correct} />
            </section>
          {/if}
        </div>
      {/if}
    </Page>
  </div>
  <div class="paper only-print"><PaperSheet seats={game.players.length} rules={result.rules} {game} /></div>
  {#if game.mending && !dispute}
    <Correction {game} mending={game.mending} seat={pickedSeat} />
  {:else if menuOpen && !dispute}
    <GameMenu {game} onredo={doAgain} onclose={() => (menuOpen = false)} />
  {/if}
{:else}
  <Page title={t("ui-not-found-title")}>
    <Questions {asked} />
    <section class="panel stack">
      <p>{t(trouble.reading ? "device-cannot-read" : "pad-game-gone")}</p>
      <a class="button primary" href="#/">{t("pad-title")}</a>
    </section>
  </Page>
{/if}

<style>
  .desk {
    gap: 1rem;
    align-items: start;
    margin-bottom: -1.6rem;
  }
  .roomy {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.05fr);
  }
  /* As tall as the screen, so that the keys lie under the thumb. */
  .round {
    grid-template-rows: 1fr auto;
    gap: 0.45rem;
    min-height: min(100dvh - 3.2rem - 2 * clamp(0.5rem, 2vh, 1.4rem), 46rem);
  }
  .ways {
    display: flex;
    gap: 0.5rem;
  }
  .ways > :global(.button:not(.round)) {
    flex: auto;
    padding-inline: 0.5rem;
  }
  .sheet {
    gap: 0.4rem;
    padding-inline: clamp(0.4rem, 2vw, 1.2rem);
  }
  .sheet p,
  .early {
    font-size: 0.875rem;
    text-align: center;
  }
</style>
