<!-- @component The commonest kind of mistake, and puzzles of that kind. -->
<script lang="ts">
  import { openMistakes } from "../coach/mistakes";
  import Says from "../coach/Says.svelte";
  import Tile from "../coach/Tile.svelte";
  import { isPlaying } from "../history/playing";
  import { t } from "../lib/platform/i18n.svelte";
  import type { Assessment } from "./words";

  const { habit, name }: { habit: Assessment["habit"]; name: string } = $props();
  const COURSES = { "high-bid": "bid", "low-bid": "bid", zero: "zero", play: "play" } as const;
</script>

<section class="panel stack habit">
  <h2>{t("progress-habit")}</h2>
  {#if habit}
    {const course = $derived(COURSES[habit.kind])}
    {const count = $derived(openMistakes(name, course).length)}
    <Says mood="oops">
      <p>{t(`progress-habit-${habit.kind}`)}</p>
      <p class="muted">{t("progress-habit-count", { count: habit.count, all: habit.of })}</p>
    </Says>
    <Tile
      href="#/practice/{course}"
      icon="target"
      title={t(`practice-course-${course}`)}
      note={t(`practice-${course}-note`)}
    />
    {#if count && isPlaying(name)}
      <Tile
        href="#/practice/mine/{course}"
        icon="again"
        title={t("practice-course-mine")}
        note={t("practice-mine-note", { name, count })}
      />
    {/if}
  {:else}
    <Says mood="cheer"><p>{t("progress-habit-none")}</p></Says>
  {/if}
</section>
