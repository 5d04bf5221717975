<!-- @component On a podium: the ratings of those who played here, and how this game moved them. -->
<script lang="ts">
  import { presentName } from "../history/family.svelte";
  import { days } from "../history/shelves";
  import { finishedAt } from "../history/tables";
  import { t } from "../lib/platform/i18n.svelte";
  import ErrorNotice from "../lib/ui/ErrorNotice.svelte";
  import { Task } from "../lib/ui/task.svelte";
  import Rating from "./Rating.svelte";
  import { askRatings, canRate, type Ratings, ratingIn } from "./ratings";

  const { code }: { code: string } = $props();
  const game = $derived(days.get(code)?.secondTry ? undefined : finishedAt(code));
  const seats = $derived(game?.table.practice ? [] : (game?.table.seats.filter((seat) => !game.bots?.[seat]) ?? []));
  const id = $derived(seats.length && canRate() ? game?.id : undefined);
  let ratings = $state.raw<Ratings>();
  const loading = new Task();

  const load = () => loading.restart(async (signal) => (ratings = await askRatings(signal, id)));
  $effect(() => (id ? load() : undefined));
</script>

{#if id}
  {#each seats as seat (seat)}
    {const name = $derived(presentName(game?.players[seat] ?? ""))}
    {const own = $derived(ratingIn(ratings, name))}
    <!-- Its room is kept, so that no button moves from under a finger. -->
    <div class="place column" role="status">
      {#if ratings && own}
        <Rating
          {...own}
          levels={ratings.levels}
          title={t(own.change === null ? "rating-first" : "rating-of", { name })}
        />
      {:else}
        <ErrorNotice problem={loading.problem} onretry={load} />
      {/if}
    </div>
  {/each}
{/if}

<style>
  .place {
    min-height: 3.5rem;
  }
</style>
