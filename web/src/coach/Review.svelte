<!-- @component A game through one seat's choices: what mattered most, every moment, and luck against skill. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import { poll } from "../lib/platform/polling.svelte";
  import ErrorNotice from "../lib/ui/ErrorNotice.svelte";
  import { announce } from "../lib/ui/notify.svelte";
  import { Task } from "../lib/ui/task.svelte";
  import { request } from "../net/api";
  import ProgressLink from "../progress/ProgressLink.svelte";
  import { ownName } from "../start/starting";
  import Highlights from "./Highlights.svelte";
  import LuckAndSkill from "./LuckAndSkill.svelte";
  import { saveMistakes, unsolved } from "./mistakes";
  import Replay from "./Replay.svelte";
  import Rounds from "./Rounds.svelte";
  import { isOwnSeat } from "./reviews";
  import Stepper from "./Stepper.svelte";
  import type { Moment, ReviewedGame, SeatReview } from "./types";
  import { momentOf } from "./words";

  /** `address` is the seat, round and trick from the link. */
  const { game, address }: { game: ReviewedGame; address: string[] } = $props();
  let seat = $derived(Number(address[0] ?? 0));
  let chosen = $derived.by((): Moment | null => {
    const [round = 0, trick = 0] = address.slice(1).map(Number);
    return Number.isInteger(trick) && trick >= 0 && trick <= (game.tricks[round - 1] ?? -1) ? { round, trick } : null;
  });
  const moment = $derived(chosen ?? { round: 1, trick: 0 });
  let review = $state.raw<SeatReview | null>(null);
  const loading = new Task();
  let stepper = $state<Stepper>();

  const decisions = $derived(review?.rounds.flatMap((round) => round.decisions) ?? []);
  const found = $derived(review?.rounds.flatMap((round) => round.puzzles) ?? []);
  const puzzles = $derived(unsolved(found, ownName()));

  async function fetchMore(signal: AbortSignal): Promise<boolean> {
    const known = review?.rounds ?? [];
    const input = { review_id: game.id, seat, query: { known: known.length }, signal };
    const more = await request("GET reviews/{review_id}/seats/{seat}", input);
    review = { ...more, rounds: [...known, ...more.rounds] };
    if (!more.complete) return false;
    if (isOwnSeat(game, seat)) saveMistakes(found, game.players[seat]);
    announce(t("review-ready"));
    // A cached review opens at its costliest moment; one that was watched as it grew does not jump.
    if (!known.length && !chosen && more.summary.costliest[0]) chosen = momentOf(more.summary.costliest[0]);
    return true;
  }

  function load() {
    review = null;
    return loading.restart((signal) => poll(() => fetchMore(signal)));
  }

  $effect(() => {
    void seat;
    return load();
  });

  // A reload, or the way back from a "what if", returns to the same place.
  $effect(() => {
    const place = chosen ? `/${chosen.round}/${chosen.trick}` : "";
    history.replaceState(history.state, "", `#/review/${game.id}/${seat}${place}`);
  });

  function jump(to: Moment) {
    chosen = to;
    stepper?.reveal();
  }
</script>

<div class="review column">
  <section class="panel stack first">
    <label class="row">
      <b>{t("review-seat")}</b>
      <select bind:value={seat}>
        {#each game.players as name, index (index)}
          <option value={index}>{name}</option>
        {/each}
      </select>
    </label>
    <ErrorNotice problem={loading.problem} onretry={load} />
    {#if !loading.problem}
      <Highlights {game} {review} {puzzles} onjump={jump} />
    {/if}
    {#if review?.complete && isOwnSeat(game, seat)}
      <ProgressLink name={game.players[seat]} small />
    {/if}
  </section>
  {#if seat in game.players}
    <div class="middle">
      <Stepper
        bind:this={stepper}
        {game}
        {seat}
        {moment}
        {decisions}
        judged={review?.rounds.length ?? 0}
        ongo={(to) => (chosen = to)}
      />
    </div>
  {/if}
  {#if review?.rounds.length}
    <div class="stack last">
      <LuckAndSkill accounts={review.summary.accounts} />
      {#key seat}
        <Replay {game} {seat} />
      {/key}
      <Rounds rounds={review.rounds} {moment} onjump={jump} />
    </div>
  {/if}
</div>

<style>
  .review {
    gap: 0.9rem;
    align-items: start;
  }
  select {
    flex: 1;
  }
  @media (min-width: 56rem) {
    .review {
      grid-template-rows: auto 1fr;
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }
    .middle {
      position: sticky;
      top: 0.5rem;
      grid-row: 1 / 3;
      grid-column: 2;
    }
  }
</style>
