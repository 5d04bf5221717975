<script lang="ts">
  import { onMount, tick } from "svelte";
  import { Lesson, resetLesson } from "../coach/lesson.svelte";
  import Says from "../coach/Says.svelte";
  import { t } from "../lib/platform/i18n.svelte";
  import { settings } from "../lib/platform/settings.svelte";
  import ErrorNotice from "../lib/ui/ErrorNotice.svelte";
  import type { Mood } from "../lib/ui/Grasshopper.svelte";
  import Icon from "../lib/ui/Icon.svelte";
  import { announce } from "../lib/ui/notify.svelte";
  import Page from "../lib/ui/Page.svelte";
  import { attempt, Task } from "../lib/ui/task.svelte";
  import type { Move } from "../net/types";
  import Speech from "../table/Speech.svelte";
  import Table from "../table/Table.svelte";

  const MOODS: Record<string, Mood> = {
    "tutorial-trick-taken": "cheer",
    "tutorial-trump-taken": "cheer",
    "tutorial-exact": "cheer",
    "tutorial-zero-kept": "cheer",
    "tutorial-trumped": "oops",
    "tutorial-blind": "blind",
    "tutorial-blind-kept": "cheer",
  };
  const task = new Task();
  let lesson = $state.raw(new Lesson());
  let nextButton = $state<HTMLElement>();

  const beat = $derived(lesson.beat);
  const message = $derived(lesson.speaking ? (lesson.steering ?? beat?.message) : undefined);
  // Where there is a choice to think about, the answer glows only after a wrong try.
  const obvious = $derived(beat?.welcome.length === 1 && typeof beat.welcome[0] === "string");
  const suggested = $derived(lesson.steering || (obvious && message !== "tutorial-shed") ? beat?.welcome : []);

  const open = () => task.run(() => lesson.open());
  const move = (chosen: Move) => attempt(lesson.move(chosen));

  function startAgain() {
    resetLesson();
    lesson = new Lesson();
    open();
  }

  onMount(() => {
    settings.tutorialOffered = true;
    open();
  });

  $effect(() => {
    if (!message) return;
    announce(t(message));
    tick().then(() => nextButton?.focus());
  });
</script>

{#snippet next()}
  <button
    type="button"
    class="button primary next"
    aria-label={t("tutorial-next")}
    bind:this={nextButton}
    onclick={() => lesson.next()}
  >
    <span>{t("tutorial-next")}</span><Icon name="next" />
  </button>
{/snippet}

{#snippet again()}
  <button type="button" class="button" onclick={startAgain}>{t("tutorial-again")}</button>
{/snippet}

{#if beat && lesson.view}
  <Table
    view={lesson.view}
    summaries={false}
    unseen={lesson.isTopic}
    {suggested}
    onmove={move}
    onshow={(frame) => (lesson.frame = frame)}
    gate={(frame) => lesson.gate(frame)}
    rest={(frame) => lesson.rest(frame)}
  >
    {#snippet guide()}
      <Speech
        mood={message && !lesson.steering ? (MOODS[message] ?? "happy") : "think"}
        actions={message && !beat.welcome.length ? next : undefined}
      >
        <p class="line" data-message={message}>{message ? t(message) : "…"}</p>
        <progress
          value={beat.step}
          max={lesson.steps}
          aria-label={t("tutorial-progress", { step: beat.step, steps: lesson.steps })}
        ></progress>
      </Speech>
    {/snippet}
    {#snippet tools()}
      <a class="button small" href="#/">{t("tutorial-skip")}</a>
    {/snippet}
    {#snippet menu()}
      {@render again()}
    {/snippet}
    {#snippet endExtra()}
      <div class="panel">
        <Says mood="cheer"><p>{t(beat.message)}</p></Says>
      </div>
    {/snippet}
    {#snippet endActions()}
      <a class="button primary big" href="#/">{t("tutorial-play")}</a>
      {@render again()}
    {/snippet}
  </Table>
{:else if task.problem}
  <Page title={t("tutorial-title")}><ErrorNotice problem={task.problem} onretry={open} /></Page>
{/if}

<style>
  /* The table below keeps its size, whether the guide says much or nothing. */
  .line {
    display: grid;
    align-content: center;
    min-height: 3.75em;
    line-height: 1.25;
  }
  @media (max-width: 26rem) {
    .next {
      min-height: 3.4rem;
      padding: 0 0.7rem;
    }
    .next span {
      display: none;
    }
  }
  progress {
    height: 0.6rem;
  }
</style>
