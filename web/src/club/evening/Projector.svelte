<!-- @component The evening on the wall. Nobody can scroll there, so the type shrinks until all fits. -->
<script lang="ts">
  import { houseInShort } from "../../lib/house/words";
  import { stayAwake } from "../../lib/platform/awake";
  import { listOf, t } from "../../lib/platform/i18n.svelte";
  import { houseOf } from "../../lib/rules";
  import Grasshopper from "../../lib/ui/Grasshopper.svelte";
  import Meadow from "../../lib/ui/Meadow.svelte";
  import Ranking from "../history/Ranking.svelte";
  import type { EveningView } from "../types";
  import { hasStandings, rankingColumns, rankingOf, stageOf, whyNoStandings } from "./evening.svelte";
  import Tables from "./Tables.svelte";

  const ROWS_IN_A_COLUMN = 20;
  const SMALLEST_TYPE = 11;
  const { view, problem }: { view: EveningView; problem: string } = $props();
  const rows = $derived(rankingOf(view));
  const columns = $derived.by(() => {
    const count = Math.ceil(rows.length / ROWS_IN_A_COLUMN);
    const length = Math.ceil(rows.length / count);
    return Array.from({ length: count }, (_, index) => rows.slice(index * length, (index + 1) * length));
  });
  const winners = $derived(rows.filter((row) => row.place === 1).map((row) => row.name));
  let wall: HTMLElement;

  function fit() {
    for (let size = Math.max(16, innerHeight / 26); size >= SMALLEST_TYPE; size *= 0.94) {
      wall.style.fontSize = `${size}px`;
      if (wall.offsetHeight <= innerHeight || innerWidth < innerHeight) return;
    }
  }
  $effect(() => {
    void [view, problem];
    fit();
  });
  $effect(stayAwake);
</script>

<svelte:window onresize={fit} />
<svelte:head><title>{t("ui-page-title", { title: view.club })}</title></svelte:head>

<Meadow />
<main class="wall" bind:this={wall}>
  <header>
    <h1>{view.club}</h1>
    <b>{stageOf(view)}</b>
  </header>
  {#if view.rules && houseOf(view.rules)}
    <p><b>{t("house-title")}:</b> {houseInShort(view.rules).join(" · ")}</p>
  {/if}
  {#if problem}
    <p class="problem" role="status">{problem}</p>
  {/if}
  <div class="halves">
    <div class="left">
      {#if view.finished && !view.called_off && winners.length}
        <div class="hopper"><Grasshopper mood="cheer" /></div>
        <h2 class="panel winners">{t("ui-winners", { count: winners.length, names: listOf(winners) })}</h2>
      {:else if !view.finished}
        <Tables {view} />
      {/if}
    </div>
    <section class="panel standings" style:--columns={hasStandings(view) ? columns.length : 1}>
      <h2>{t("club-standings")}</h2>
      {#if hasStandings(view)}
        <div>
          {#each columns as part, index (index)}
            <Ranking columns={rankingColumns()} rows={part} />
          {/each}
        </div>
      {:else}
        <p class="muted">{whyNoStandings(view)}</p>
      {/if}
    </section>
  </div>
</main>

<style>
  .wall {
    display: grid;
    gap: 0.6em;
    padding: 0.8em 1.2em 1em;
  }
  header,
  .halves {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 1em;
    align-items: baseline;
    justify-content: space-between;
  }
  h1 {
    font-size: 2em;
    overflow-wrap: anywhere;
  }
  header b {
    font-size: 1.4em;
  }
  .halves {
    gap: 0.7em;
    align-items: start;
  }
  .left {
    flex: 100 1 14em;
    min-width: 0;
  }
  .standings {
    flex: 1 1 calc(1.6em + var(--columns) * 14.5em);
    padding: 0.7em 0.8em;
  }
  .standings h2 {
    font-size: 1.25em;
  }
  .standings div {
    display: flex;
    gap: 0.8em;
    align-items: start;
  }
  .hopper {
    width: min(12em, 60%);
    margin: 1em auto 0;
  }
  .winners {
    padding: 0.5em;
    font-size: 2.2em;
    text-align: center;
  }
</style>
