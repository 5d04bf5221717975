<!-- @component One moment of a reviewed game with its verdict, and the ways on from it. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import { useShortcuts } from "../lib/platform/shortcuts.svelte";
  import ErrorNotice from "../lib/ui/ErrorNotice.svelte";
  import Icon from "../lib/ui/Icon.svelte";
  import IconButton from "../lib/ui/IconButton.svelte";
  import { announce } from "../lib/ui/notify.svelte";
  import Toggle from "../lib/ui/Toggle.svelte";
  import { Task } from "../lib/ui/task.svelte";
  import { request } from "../net/api";
  import Board from "./Board.svelte";
  import Choices from "./Choices.svelte";
  import OpenHands from "./OpenHands.svelte";
  import Says from "./Says.svelte";
  import type { Decision, Moment, Position, ReviewedGame } from "./types";
  import WhatIf from "./WhatIf.svelte";
  import { marksOf, momentName, momentOf, moveName, points, reasonText } from "./words";

  interface Props {
    game: ReviewedGame;
    seat: number;
    moment: Moment;
    decisions: Decision[];
    /** How many rounds have been judged so far. */
    judged: number;
    ongo: (moment: Moment) => void;
  }
  const { game, seat, moment, decisions, judged, ongo }: Props = $props();
  const rounds = $state<Record<number, Position[]>>({});
  const loading = new Task();
  let open = $state(false);
  let playingOn = $state(false);
  let heading: HTMLElement;

  const moments = $derived(
    game.tricks.flatMap((last, index) => Array.from({ length: last + 1 }, (_, trick) => ({ round: index + 1, trick }))),
  );
  const order = ({ round, trick }: Moment) => round * 100 + trick;
  const before = (among: Moment[]) => among.findLast((each) => order(each) < order(moment));
  const after = (among: Moment[]) => among.find((each) => order(each) > order(moment));
  const biddings = $derived(moments.filter((each) => !each.trick));
  const mistakes = $derived(decisions.filter((each) => each.loss).map(momentOf));
  const nextMistake = $derived(after(mistakes) ?? mistakes[0]);

  const position = $derived(rounds[moment.round]?.[moment.trick]);
  const place = $derived(position?.places.find((each) => each.seat === seat));
  const decision = $derived(decisions.find((each) => order(momentOf(each)) === order(moment)));
  const made = $derived(moment.trick ? place?.played : place?.bid);
  const canPlayOn = $derived(!!position && !(position.blind && moment.trick));

  const verdict = $derived.by(() => {
    if (moment.round > judged) return t("review-not-yet");
    if (!decision) return t(made === null ? "review-not-played" : "review-no-choice");
    const { verdict, move, best, loss, advised = null } = decision;
    if (advised !== null) return t("review-was-fine-but", { move: moveName(move), advised: moveName(advised) });
    if (!loss) return t(verdict === "best" ? "review-was-best" : "review-was-fine", { move: moveName(move) });
    return t("review-was-worse", { verdict: t(`verdict-${verdict}`), best: moveName(best), loss: points(loss) });
  });

  async function fetchRound(round: number) {
    if (round in rounds || round > game.tricks.length) return;
    rounds[round] = await request("GET reviews/{review_id}/rounds/{number}", { review_id: game.id, number: round });
  }

  function load(round: number) {
    loading.restart(() => fetchRound(round).then(() => fetchRound(round + 1)));
  }
  const round = $derived(moment.round);
  $effect(() => load(round));

  function step(to?: Moment) {
    if (!to) return;
    ongo(to);
    announce([momentName(to), verdict, decision?.reason ? reasonText(decision.reason) : ""].join(". "));
  }

  export function reveal() {
    heading.focus({ preventScroll: true });
    heading.closest("section")?.scrollIntoView();
  }

  useShortcuts(() => [
    { keys: ["ArrowLeft"], label: t("review-previous"), run: () => step(before(moments)) },
    { keys: ["ArrowRight"], label: t("review-next"), run: () => step(after(moments)) },
    { keys: ["p"], label: t("review-previous-round"), run: () => step(before(biddings)) },
    { keys: ["n"], label: t("review-next-round"), run: () => step(after(biddings)) },
    { keys: ["m"], label: t("review-next-mistake"), run: () => step(nextMistake) },
    { keys: ["o"], label: t("review-open-cards"), run: () => (open = !open) },
    { keys: ["w"], label: t("review-what-if"), run: () => (playingOn = canPlayOn) },
  ]);
</script>

<section class="panel stack">
  <div class="steps abreast">
    <IconButton icon="back" label={t("review-previous")} data-twice onclick={() => step(before(moments))} />
    <h2 tabindex="-1" bind:this={heading}>{momentName(moment)}</h2>
    <IconButton icon="next" label={t("review-next")} data-twice onclick={() => step(after(moments))} />
  </div>
  <ErrorNotice problem={loading.problem} onretry={() => load(moment.round)} />
  {#if position}
    <Board {position} {seat} />
    <Choices
      {position}
      hand={position.blind && !moment.trick && !open ? [] : (place?.hand ?? [])}
      options={decision?.options}
      judged
      {made}
      marks={decision && marksOf(decision.move, decision.verdict, decision.best)}
    />
    <Says mood={decision?.loss ? "oops" : "happy"}>
      <strong>{verdict}</strong>
      {#if decision?.reason}
        <p>{reasonText(decision.reason)}</p>
      {/if}
    </Says>
  {/if}
  <div class="row">
    <button type="button" class="button sunny" aria-disabled={!canPlayOn} onclick={() => (playingOn = canPlayOn)}>
      <Icon name="play" />{t("review-what-if")}
    </button>
    {#if nextMistake}
      <button type="button" class="button" onclick={() => step(nextMistake)}>{t("review-next-mistake")}</button>
    {/if}
  </div>
  <Toggle label={t("review-open-cards")} bind:checked={open} />
  {#if open && position}
    <OpenHands {position} {seat} />
  {/if}
</section>
{#if playingOn}
  <WhatIf {game} {seat} {moment} onclose={() => (playingOn = false)} />
{/if}

<style>
  section {
    scroll-margin-top: 0.5rem;
    gap: 0.6rem;
  }
  .steps {
    gap: 0.4rem;
  }
  /* On a phone the verdict is below the fold, and the arrows stay in reach. */
  @media (max-width: 56rem) and (min-height: 30rem) {
    .steps {
      position: sticky;
      top: 0;
      z-index: 1;
      padding: 0.25rem 0 0.4rem;
      background: var(--paper);
    }
    .row .button {
      scroll-margin-top: 4rem;
    }
  }
  h2 {
    flex: 1;
    outline: none;
    font-size: clamp(1.1rem, 5vw, 1.4rem);
    text-align: center;
  }
  .row .button {
    flex: 1 1 auto;
  }
</style>
