<!-- @component A few of these questions at a time. One that is answered stays in sight, so that it can be undone. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import { type Question as Asked, idsOf } from "../../history/questions.svelte";
  import { t } from "../../lib/platform/i18n.svelte";
  import Question from "./Question.svelte";

  type Answer = ComponentProps<typeof Question>["answer"];

  const { asked }: { asked: Asked[] } = $props();
  const AT_ONCE = 3;
  let answered = $state.raw<Record<string, { question: Asked; answer: Answer }>>({});

  const keyOf = (question: Asked) => String(idsOf(question).sort());
  const shown = $derived.by(() => {
    const open = asked.slice(0, AT_ONCE).map((question) => [keyOf(question), { question, answer: undefined }] as const);
    const all = { ...answered, ...Object.fromEntries(open) };
    return Object.entries(all).filter(([key, { answer }]) => answer || open.some(([each]) => each === key));
  });

  /** All that are in sight keep their places. */
  function note(key: string, question: Asked, answer: Answer) {
    answered = { ...Object.fromEntries(shown), [key]: { question, answer } };
  }
</script>

{#each shown as [key, { question, answer }] (key)}
  <Question {question} {answer} onanswer={(given) => note(key, question, given)} />
{/each}
{#if asked.length > AT_ONCE}
  <p class="panel">{t("pad-copy-more", { count: asked.length - AT_ONCE })}</p>
{/if}
