<!-- @component How far each table of the present game has got. It scales with the font size. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../lib/platform/i18n.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import { duration } from "../slow/pace";
  import type { EveningView } from "../types";
  import { presentTables } from "./evening.svelte";

  const STUCK_SECONDS = 60;
  const { view, actions }: { view: EveningView; actions?: Snippet<[EveningView["tables"][number]]> } = $props();
</script>

<ol class="tables side-by-side">
  {#each presentTables(view) as table, index (table.code)}
    {const { finished, round, players, members, waiting_for, waiting_seconds } = $derived(table)}
    {const stage = $derived(finished ? t("evening-table-done") : t("start-resume", { round, rounds: view.rounds }))}
    <li class={["panel", { finished }]}>
      <header class="wrapping">
        <h2>{t("evening-table", { number: index + 1 })}</h2>
        <span>{stage}</span>
      </header>
      <progress max={view.rounds} value={finished ? view.rounds : round - 1} aria-label={stage}></progress>
      <ul class="wrapping">
        {#each players as name, seat (seat)}
          <li class={{ awaited: seat === waiting_for, muted: !members[seat] }}>
            {#if !members[seat]}
              <Icon name="bot" />
            {/if}
            <bdi>{name}</bdi>
          </li>
        {/each}
      </ul>
      {#if waiting_for !== null && waiting_seconds >= STUCK_SECONDS}
        <p>{t("slow-waited", { name: players[waiting_for], time: duration(waiting_seconds) })}</p>
      {/if}
      {@render actions?.(table)}
    </li>
  {/each}
</ol>

<style>
  .tables {
    --narrowest: 14em;
    gap: 0.7em;
  }
  .panel {
    display: grid;
    gap: 0.45em;
    align-content: start;
    padding: 0.7em 0.8em;
  }
  header {
    gap: 0 0.5em;
    align-items: baseline;
    justify-content: space-between;
  }
  h2 {
    font-size: 1.25em;
  }
  header span,
  p {
    font-size: 0.8em;
    font-weight: 700;
  }
  p {
    color: var(--bad);
  }
  progress {
    width: 100%;
    height: 0.5em;
    overflow: hidden;
    border: 0;
    border-radius: 0.25em;
    background: var(--paper-sunk);
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--accent);
  }
  progress::-moz-progress-bar {
    background: var(--accent);
  }
  ul {
    gap: 0.25em;
  }
  ul li {
    display: flex;
    gap: 0.2em;
    align-items: center;
    padding: 0.1em 0.5em;
    border-radius: 0.6em;
    background: var(--paper-sunk);
    font-weight: 800;
    overflow-wrap: anywhere;
  }
  ul .awaited {
    background: var(--sun);
    color: var(--on-sun);
  }
</style>
