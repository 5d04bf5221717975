<!-- @component One puzzle: the position, the question, and after one try the answer with its reason. -->
<script lang="ts">
  import { onMount, tick } from "svelte";
  import { colourName, colourOf } from "../lib/cards/cards";
  import { t } from "../lib/platform/i18n.svelte";
  import { useShortcuts } from "../lib/platform/shortcuts.svelte";
  import { announce, toast } from "../lib/ui/notify.svelte";
  import type { Move } from "../net/types";
  import Board from "./Board.svelte";
  import Cards from "./Cards.svelte";
  import Choices from "./Choices.svelte";
  import Says from "./Says.svelte";
  import type { Puzzle } from "./types";
  import { marksOf, moveName, points, reasonText } from "./words";

  interface Props {
    puzzle: Puzzle;
    onanswer: (right: boolean) => void;
    onnext: () => void;
  }
  const { puzzle, onanswer, onnext }: Props = $props();
  const { position, options } = $derived(puzzle);
  const hand = $derived(position.places.find((place) => place.seat === puzzle.seat)?.hand ?? []);
  let made = $state<Move | null>(null);
  let question: HTMLElement;
  let next = $state<HTMLElement>();

  const right = $derived(made === puzzle.best);
  const verdict = $derived.by(() => {
    const loss = points(options.find((option) => option.move === made)?.loss ?? 0);
    return right ? t("practice-right") : t("practice-wrong", { best: moveName(puzzle.best), loss });
  });

  async function pick(move: Move) {
    if (made !== null) return;
    if (!options.some((option) => option.move === move))
      return toast(t("table-must-trump", { trump: colourName(colourOf(puzzle.position.trump_card)) }), "info");
    made = move;
    onanswer(right);
    announce(`${verdict} ${reasonText(puzzle.reason)}`);
    await tick();
    next?.focus();
  }

  onMount(() => {
    if (document.activeElement === document.body) question.focus({ preventScroll: true });
  });
  useShortcuts(() => (made === null ? [] : [{ keys: ["n"], label: t("practice-next"), run: onnext }]));
</script>

<section class="panel stack">
  <h2 tabindex="-1" bind:this={question}>{t(`practice-ask-${puzzle.kind}`)}</h2>
  <Board {position} seat={puzzle.seat} called={t("tutorial-you")} />
  {#if position.earlier_tricks.length}
    <details>
      <summary>{t("practice-earlier")}</summary>
      <div class="row">
        {#each position.earlier_tricks as cards (cards[0])}
          <Cards {cards} trump={position.trump_card[0]} />
        {/each}
      </div>
    </details>
  {/if}
  <Choices
    {position}
    {hand}
    {options}
    {made}
    judged={made !== null}
    marks={made === null ? {} : marksOf(made, "mistake", puzzle.best)}
    onpick={pick}
  />
  {#if made !== null}
    <Says mood={right ? "cheer" : "oops"}>
      <strong>{verdict}</strong>
      <p>{reasonText(puzzle.reason)}</p>
    </Says>
    <button type="button" class="button primary big" bind:this={next} onclick={onnext}>{t("practice-next")}</button>
  {/if}
</section>

<style>
  section {
    gap: 0.6rem;
  }
  h2 {
    outline: none;
    font-size: 1.2rem;
  }
  summary {
    padding: 0.2rem 0;
    font-weight: 700;
    cursor: pointer;
  }
  .row {
    gap: 0.4rem 1.2rem;
    padding-top: 0.3rem;
  }
</style>
