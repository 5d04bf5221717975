<!-- @component Puzzles of one kind, one after another: the server's, or the player's own mistakes. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { t } from "../lib/platform/i18n.svelte";
  import { mustBeRead } from "../lib/platform/shelf.svelte";
  import ErrorNotice from "../lib/ui/ErrorNotice.svelte";
  import { Task } from "../lib/ui/task.svelte";
  import { request } from "../net/api";
  import { ownName } from "../start/starting";
  import { type Course, scoreIn } from "./courses";
  import { answeredMistake, openMistakes } from "./mistakes";
  import PuzzleCard from "./PuzzleCard.svelte";
  import Says from "./Says.svelte";
  import type { Puzzle } from "./types";

  const TIMEOUT_MS = 90_000;
  /** Own mistakes of this `kind` come first. */
  const { course, kind }: { course: Course; kind?: string } = $props();
  const store = $derived(scoreIn(course));
  let score = $derived(store.read());
  let puzzle = $state.raw<Puzzle | null>();
  const task = new Task();

  const fetchNext = (kind: Puzzle["kind"]) =>
    request("GET puzzles/{kind}/{number}", { kind, number: score.tried + 1, timeoutMs: TIMEOUT_MS });

  function nextMistake() {
    mustBeRead();
    return openMistakes(ownName(), kind)[0] ?? openMistakes(ownName())[0] ?? null;
  }

  function load() {
    puzzle = undefined;
    task.run(async () => {
      puzzle = course === "mine" ? nextMistake() : await fetchNext(course);
    });
  }

  function answered(right: boolean) {
    store.update(({ tried, solved, streak, longest }) => ({
      tried: tried + 1,
      solved: solved + Number(right),
      streak: right ? streak + 1 : 0,
      longest: Math.max(longest, right ? streak + 1 : 0),
    }));
    score = store.read();
    // The server caches puzzles, so the next one is ready when the answer has been read.
    if (course !== "mine") fetchNext(course).catch(() => null);
    else if (puzzle) answeredMistake(puzzle, ownName(), right);
  }

  onMount(load);
</script>

<ErrorNotice problem={task.problem} onretry={load} />
{#if puzzle}
  {#key puzzle}
    <PuzzleCard {puzzle} onanswer={answered} onnext={load} />
  {/key}
{:else if puzzle === null}
  <section class="panel stack">
    <Says mood="happy"><p>{t("practice-mine-none")}</p></Says>
    <a class="button primary" href="#/review">{t("review-title")}</a>
  </section>
{:else if task.busy}
  <section class="panel" role="status">
    <Says mood="think"><p>{t("practice-thinking")}</p></Says>
  </section>
{/if}
{#if score.tried}
  <p class="panel score">{t("practice-score", { ...score })}</p>
{/if}

<style>
  .score {
    padding-block: 0.6rem;
    font-weight: 700;
    text-align: center;
    text-wrap: balance;
  }
</style>
