<!-- @component One player's progress. It grows as the coach gets through their games. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Says from "../coach/Says.svelte";
  import { rulesOf } from "../history/game";
  import { isPlaying } from "../history/playing";
  import { t } from "../lib/platform/i18n.svelte";
  import { mustBeRead } from "../lib/platform/shelf.svelte";
  import ErrorNotice from "../lib/ui/ErrorNotice.svelte";
  import { Task } from "../lib/ui/task.svelte";
  import { request } from "../net/api";
  import type { Schemas } from "../net/types";
  import { backlog } from "./backlog.svelte";
  import { type OwnGame, REASONS, sortedOut } from "./games";
  import Habit from "./Habit.svelte";
  import History from "./History.svelte";
  import NextGame from "./NextGame.svelte";
  import Parts from "./Parts.svelte";
  import { keyOf, talliesOf } from "./tallies";
  import Verdict from "./Verdict.svelte";
  import Working from "./Working.svelte";

  /** `games` has the latest first. */
  const { name, games }: { name: string; games: OwnGame[] } = $props();
  /** As many as the route takes. */
  const MOST_GAMES = 60;
  const sorted = $derived(sortedOut(games));
  const unaided = $derived(sorted.counted.slice(0, MOST_GAMES));
  const tallies = $derived(talliesOf(unaided));
  const unavailable = $derived(unaided.filter((own, at) => !tallies[at] && backlog.unavailable.includes(keyOf(own))));
  const leftOut = $derived([...sorted.leftOut, ...unavailable.map(() => "unavailable")]);
  // As text, so that a write to the storage that changes none of this asks nothing anew.
  const inputs = $derived(JSON.stringify([unaided.map(keyOf), tallies]));

  let shown = $state.raw<Schemas["Progress"] & { times: string[] }>();
  const loading = new Task();
  const problem = $derived(loading.problem || backlog.task.problem);
  const working = $derived(backlog.task.busy && backlog.waiting.length > 0);

  function load() {
    return loading.restart(async (signal) => {
      mustBeRead();
      const times = unaided.flatMap(({ game }, at) => (tallies[at] ? game.table.endedAt : [])).reverse();
      const body = { tallies: tallies.filter((tally) => tally !== null).reverse() };
      shown = { ...(await request("POST progress", { body, signal })), times };
      backlog.take(unaided, shown.judge);
    });
  }

  $effect(() => {
    void inputs;
    return untrack(load);
  });
</script>

<svelte:window ononline={load} />

<ErrorNotice {problem} onretry={load} />
{#if working}
  <Working games={unaided.length - unavailable.length} />
{/if}
{#if shown}
  {const assessment = $derived(shown.assessment)}
  <div class={["report column", { assessed: assessment }]}>
    {#if assessment}
      <Verdict standing={assessment.overall} games={assessment.games} />
      <History {assessment} times={shown.times} />
      <div class="across"><Parts {assessment} /></div>
      <Habit habit={assessment.habit} {name} />
    {:else}
      <section class="panel too-few">
        <Says mood={working ? "think" : "happy"}>
          {#if backlog.waiting.length}
            <p>{t("progress-wait")}</p>
          {:else}
            <p>{t("progress-too-few", { count: shown.games_needed })}</p>
          {/if}
        </Says>
      </section>
    {/if}
    {#if isPlaying(name) && (assessment || !backlog.waiting.length)}
      <NextGame bots={shown.opponents} rules={unaided[0] && rulesOf(unaided[0].game)} {name} />
    {/if}
  </div>
{:else if loading.busy}
  <p class="panel" role="status">{t("hint-thinking")}</p>
{/if}
{#if leftOut.length}
  <section class="panel left-out">
    <b>{t("progress-left-out", { count: leftOut.length })}</b>
    <ul class="muted">
      {#each REASONS.filter((reason) => leftOut.includes(reason)) as reason (reason)}
        <li>{t(`progress-out-${reason}`, { count: leftOut.filter((each) => each === reason).length })}</li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  .report {
    gap: 0.9rem;
  }
  .left-out {
    font-size: 0.9rem;
  }
  ul {
    padding-left: 1.2em;
    list-style: disc;
  }
  @media (min-width: 48rem) {
    .assessed {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .across {
      grid-column: 1 / -1;
    }
  }
</style>
