<!-- @component How far a review has come, how well the seat chose, and its costliest moments. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import Icon from "../lib/ui/Icon.svelte";
  import { ownName } from "../start/starting";
  import Mark from "./Mark.svelte";
  import { saveMistakes } from "./mistakes";
  import Says from "./Says.svelte";
  import type { Moment, Puzzle, ReviewedGame, SeatReview } from "./types";
  import { momentName, momentOf, moveName, points } from "./words";

  interface Props {
    game: ReviewedGame;
    review: SeatReview | null;
    puzzles: Puzzle[];
    onjump: (moment: Moment) => void;
  }
  const { game, review, puzzles, onjump }: Props = $props();
  const done = $derived(review?.rounds.length ?? 0);
</script>

<Says mood={review?.complete ? "happy" : "think"}>
  {#if review?.complete}
    <p>{t("review-good-choices", { good: review.summary.good_choices, choices: review.summary.choices })}</p>
    {#if !game.finished}
      <p class="muted">{t("review-unfinished")}</p>
    {/if}
  {:else if review?.place}
    <p role="status">{t("review-place", { place: review.place })}</p>
  {:else}
    <label>
      {t("review-progress", { done, rounds: game.tricks.length })}
      <progress value={done} max={game.tricks.length}></progress>
    </label>
  {/if}
</Says>
{#if review?.summary.costliest.length}
  <h2>{t("review-costliest")}</h2>
  <ol class="stack">
    {#each review.summary.costliest as decision (`${decision.round} ${decision.trick}`)}
      <li>
        <button type="button" class="button" onclick={() => onjump(momentOf(decision))}>
          <Mark verdict={decision.verdict} />
          <span class="what column">
            <b>{momentName(momentOf(decision))}</b>
            <span class="muted"
              >{t("review-instead", { move: moveName(decision.move), best: moveName(decision.best) })}</span
            >
          </span>
          <b class="loss">{points(-decision.loss)}</b>
        </button>
      </li>
    {/each}
  </ol>
{/if}
{#if review?.complete && puzzles.length}
  <a class="button small" href="#/practice/mine" onclick={() => saveMistakes(puzzles, ownName())}>
    <Icon name="again" />{t("review-practise", { count: puzzles.length })}
  </a>
{/if}

<style>
  ol {
    gap: 0.5rem;
  }
  li .button {
    width: 100%;
    padding: 0.45rem 0.6rem;
    text-align: start;
  }
  .what {
    flex: 1;
  }
  .what .muted {
    font-size: 0.85rem;
    font-weight: 600;
  }
  .loss {
    color: var(--bad);
    font-size: 1.15rem;
  }
</style>
