<!-- @component The game's own score sheet. It scales with the font size, and `2-` marks a grasshopper. -->
<script lang="ts">
  import Tally from "../cards/Tally.svelte";
  import TallyLegend from "../cards/TallyLegend.svelte";
  import { signed, t } from "../platform/i18n.svelte";
  import { handsOf, hasGrasshoppers, isBlindRound } from "../rules";
  import Avatar from "../ui/Avatar.svelte";
  import HopperMark from "../ui/HopperMark.svelte";
  import Icon from "../ui/Icon.svelte";
  import Name from "../ui/Name.svelte";
  import { type Result, standings, written } from "./result";

  interface Props {
    result: Result;
    /** The round in play. */
    current?: { bids: (number | null)[]; tricks: (number | null)[] } | null;
    /** Show no more lines than this, up to the round in play. */
    most?: number;
    /** Keeps the totals in sight while the lines scroll. */
    pinned?: boolean;
    /** Makes each finished cell a button. */
    onedit?: (roundIndex: number, seat: number) => void;
  }
  const { result, current = null, most = Infinity, pinned = false, onedit }: Props = $props();
  const players = $derived(standings(result));
  const { rules } = $derived(result);
  const hoppers = $derived(hasGrasshoppers(rules));
  const done = $derived(result.rounds.length);
  const lines = $derived.by(() => {
    const begun = done + (current ? 1 : 0);
    // The rounds to come have their empty lines.
    const all = Array.from({ length: result.finished ? done : handsOf(rules).length }, (_, index) => index);
    return all.slice(Math.max(begun - most, 0)).slice(0, most);
  });
</script>

{#snippet entry(index: number, seat: number)}
  {const { bids, tricks, points, grasshoppers } = $derived(result.rounds[index])}
  {const details = $derived({ bid: bids[seat] ?? "?", tricks: tricks[seat] ?? 0, points: signed(points[seat]) })}
  {const hopper = $derived(hoppers && grasshoppers[seat])}
  <span class={["entry wrapping", { missed: grasshoppers[seat] }]} aria-hidden="true">
    <small><Tally bid={details.bid} tricks={details.tricks} /></small>
    <b>{written(rules, points[seat], grasshoppers[seat])}</b>
    {#if hopper && index === done - 1 && !result.finished}
      <span class="visitor"><HopperMark /></span>
    {/if}
  </span>
  <span class="sr-only">{hopper ? t("ui-sheet-missed", details) : t("ui-sheet-kept", details)}</span>
{/snippet}

<div
  class={["sheet", { crowded: players.length > 7, pinned }]}
  data-players={players.length}
  style:--players={players.length}
>
  <table>
    <caption class="muted">
      <TallyLegend /> {t("ui-sheet-legend")} {hoppers ? t("ui-sheet-legend-mark") : ""}
    </caption>
    <thead>
      <tr>
        <th scope="col" class="round"><span class="sr-only">{t("ui-round")}</span></th>
        {#each players as { seat, name } (seat)}
          <th scope="col" title={name}>
            <Avatar {seat} /><bdi class="clipped"><Name {name} among={result.players} wrap /></bdi>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#if result.start}
        <tr>
          <th scope="row"><Icon name="flag" /><span class="sr-only">{t("result-start")}</span></th>
          {#each result.start as points, seat (seat)}
            <td><b>{points ? signed(points) : ""}</b></td>
          {/each}
        </tr>
      {/if}
      {#each lines as index (index)}
        <tr class={{ now: current && index === done }}>
          <th scope="row">
            {#if isBlindRound(rules, index)}
              <Icon name="moon" /><span class="sr-only">{t("ui-blind-round")}</span>
            {:else}
              {index + 1}
            {/if}
          </th>
          {#each players as { seat, name } (seat)}
            <td>
              {#if result.rounds[index]?.tricks[seat] === null}
                <span class="absent muted" aria-hidden="true">·</span><span class="sr-only">{t("ui-not-there")}</span>
              {:else if index < done && onedit}
                <button class="bare-button" type="button" onclick={() => onedit(index, seat)}>
                  <span class="sr-only">{t("ui-sheet-correct", { name, round: index + 1 })}</span>
                  {@render entry(index, seat)}
                </button>
              {:else if index < done}
                {@render entry(index, seat)}
              {:else if index === done && current && current.bids[seat] !== null}
                {const details = $derived({ bid: current.bids[seat] ?? 0, tricks: current.tricks[seat] ?? 0 })}
                <small><Tally {...details} /></small>
                <span class="sr-only">{t("ui-bid-and-tricks", details)}</span>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      {#if hoppers}
        <tr>
          <th scope="row"><Icon name="plus" /><span class="sr-only">{t("ui-points")}</span></th>
          {#each players as { seat, points } (seat)}
            <td>{signed(points)}</td>
          {/each}
        </tr>
        <tr>
          <th scope="row"><HopperMark /><span class="sr-only">{t("ui-grasshoppers")}</span></th>
          {#each players as { seat, points, total } (seat)}
            <td class={{ missed: total < points }}>{signed(total - points)}</td>
          {/each}
        </tr>
      {/if}
      <tr class="totals">
        <th scope="row"><span aria-hidden="true">=</span><span class="sr-only">{t("ui-total")}</span></th>
        {#each players as { seat, total, place } (seat)}
          <td><span class={{ best: done && place === 1 }}>{signed(total)}</span></td>
        {/each}
      </tr>
    </tfoot>
  </table>
</div>

<style>
  .sheet {
    --avatar: 1.8em;
    position: relative;
    container-type: inline-size;
  }
  table {
    width: 100%;
    /* Collapsed borders would leave gaps in the pinned totals. */
    border-spacing: 0;
    table-layout: fixed;
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
    text-align: center;
  }
  /* With those who came and went, there may be more columns than fit. */
  .crowded {
    overflow-x: auto;
  }
  .crowded table {
    min-width: calc(var(--players) * 2.1em);
  }
  caption {
    padding-top: 0.5em;
    font-size: 0.75em;
    line-height: 1.25;
    caption-side: bottom;
  }
  th,
  td {
    height: var(--sheet-line, 1.75em);
    padding: 0;
    border-bottom: 1px solid var(--line);
  }
  td {
    position: relative;
    border-left: 1px solid var(--line);
    white-space: nowrap;
  }
  thead th {
    padding-bottom: 0.25em;
    border-bottom: 2px solid var(--edge);
  }
  .round {
    width: 1.7em;
  }
  bdi {
    display: block;
    padding: 0.15em 1px;
    font-size: 0.8em;
  }
  tbody th {
    color: var(--ink-soft);
    font-size: 0.8em;
  }
  .now {
    background: var(--sun-soft);
  }
  .entry {
    gap: 0 0.3em;
    align-items: baseline;
    justify-content: center;
    padding: 0.1em 0;
  }
  :is([data-players="6"], [data-players="7"], .crowded) .entry {
    gap: 0 0.2em;
    font-size: 0.9em;
  }
  small {
    --bubble: rgb(255 200 60 / 38%);
    --on-bubble: var(--ink);
    color: var(--ink-soft);
    font-size: 0.72em;
    font-weight: 700;
  }
  .missed {
    color: var(--bad);
  }
  .visitor {
    position: absolute;
    top: -0.3em;
    right: -0.2em;
    font-size: 0.62em;
    opacity: 0;
    pointer-events: none;
    animation: hop-on 2s ease-out;
  }
  button {
    width: 100%;
    min-height: max(100%, 24px);
    padding: 0;
  }
  @media (pointer: coarse), (max-width: 50rem) {
    button {
      min-height: 44px;
    }
  }
  tfoot {
    font-weight: 700;
  }
  tfoot tr:first-child > * {
    border-top: 2px solid var(--edge);
  }
  .totals > * {
    height: 2em;
    font-weight: 900;
  }
  .best {
    padding: 0.15em 0.2em;
    border-radius: 0.5em;
    background: var(--sun);
    color: var(--on-sun);
  }
  @container (max-width: 21.5em) {
    table:has(thead :nth-child(7)) .entry {
      flex-direction: column;
      align-items: center;
    }
    table:has(thead :nth-child(7)) bdi {
      font-size: 0.7em;
    }
  }
  .pinned :is(tfoot, .totals),
  :global(dialog) thead {
    position: sticky;
    z-index: 1;
    bottom: 0;
    background: var(--paper);
  }
  :global(dialog) .sheet :is(thead, tfoot, .totals) {
    top: -0.3rem;
    bottom: calc(-1 * var(--gutter));
  }
  @media (max-height: 440px) {
    .pinned tfoot {
      position: static;
    }
  }
  @keyframes hop-on {
    0% {
      opacity: 1;
      translate: -9em 1em;
      scale: 3;
    }
    12% {
      translate: -6.5em -4em;
    }
    25% {
      translate: -4em 0;
      scale: 2.4;
    }
    38% {
      translate: -2em -3em;
    }
    50%,
    85% {
      opacity: 1;
      translate: 0 0;
      scale: 1.6;
    }
  }
</style>
