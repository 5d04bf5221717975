<!-- @component Somebody's rating beside the four levels'. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import ErrorNotice from "../lib/ui/ErrorNotice.svelte";
  import { Task } from "../lib/ui/task.svelte";
  import { LEVELS, levelName } from "../together/seats";
  import Rating from "./Rating.svelte";
  import { areRatingsDue, askRatings, keptRatings, ratingIn } from "./ratings";

  const { name }: { name: string } = $props();
  const ratings = $derived(keptRatings());
  const own = $derived(ratingIn(ratings, name));
  const isDue = $derived(areRatingsDue());
  const loading = new Task();

  const load = () => loading.restart(askRatings);
  $effect(() => (isDue ? load() : undefined));
</script>

{#if ratings && own}
  <section class="panel stack ladder">
    <Rating title={t("rating-of", { name })} rating={own.rating} levels={ratings.levels} />
    <dl>
      {#each LEVELS as level (level)}
        <div>
          <dt>{levelName(level)}</dt>
          <dd class={{ sunlit: own.rating >= ratings.levels[level] }}>{ratings.levels[level]}</dd>
        </div>
      {/each}
    </dl>
    <p class="muted small-print">{t("rating-note")}</p>
  </section>
{:else}
  <ErrorNotice problem={loading.problem} onretry={load} />
{/if}

<style>
  .ladder {
    gap: 0.6rem;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.3rem;
    font-weight: 800;
    text-align: center;
  }
  dt {
    font-size: clamp(0.66rem, 3.2vw, 0.9rem);
  }
  dd {
    border-radius: 1em;
  }
  dd:not(.sunlit) {
    background: var(--paper-sunk);
  }
</style>
