<!-- @component A round's bids and tricks, one row for each player. A tap picks a cell to write in. -->
<script lang="ts">
  import { signed, t } from "../../lib/platform/i18n.svelte";
  import { hasGrasshoppers, points, prizesZero, type Rules, scoringOf } from "../../lib/rules";
  import { written } from "../../lib/sheet/result";
  import Avatar from "../../lib/ui/Avatar.svelte";
  import HopperMark from "../../lib/ui/HopperMark.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import Name from "../../lib/ui/Name.svelte";
  import { type Cell, type Draft, isFilled } from "../game/game";

  interface Props {
    rules: Rules;
    players: string[];
    /** Who is at the table in this round. */
    seats: number[];
    draft: Draft;
    cursor: Cell | null;
    /** While tricks are marked one by one, the counts are not final, and have no points yet. */
    counting?: boolean;
    totals?: number[];
    onpick: (cell: Cell) => void;
  }
  const { rules, players, seats, draft, cursor, counting = false, totals, onpick }: Props = $props();
  const rivals = $derived(totals ? seats.map((seat) => totals[seat]) : []);
  const best = $derived(new Set(rivals).size > 1 ? Math.max(...rivals) : null);
</script>

{#snippet cell(column: keyof Draft, seat: number)}
  {const value = $derived(draft[column][seat])}
  {const here = $derived(cursor?.column === column && cursor.seat === seat)}
  <td>
    <button
      type="button"
      class={["centred", { here, empty: value === null }]}
      aria-current={here}
      disabled={column === "tricks" && value === null && !isFilled(draft.bids, seats)}
      onclick={() => onpick({ column, seat })}
    >
      <span class="sr-only">{t(`pad-cell-${column}`, { name: players[seat] })}</span>
      {#key value}
        <b>{value ?? (draft.tricks[seat] === null || totals ? "" : "?")}</b>
      {/key}
    </button>
  </td>
{/snippet}

<table style:--seats={seats.length}>
  <thead>
    <tr>
      <th scope="col" class="who"><span class="sr-only">{t("ui-player")}</span></th>
      <th scope="col">{t("pad-column-bid")}</th>
      <th scope="col">{t("pad-column-tricks")}</th>
      <th scope="col">{t("pad-column-points")}</th>
      {#if totals}
        <th scope="col">{t("pad-column-total")}</th>
      {/if}
    </tr>
  </thead>
  <tbody>
    {#each seats as seat (seat)}
      {const bid = $derived(draft.bids[seat])}
      {const tricks = $derived(draft.tricks[seat])}
      <tr class={{ turn: cursor?.seat === seat }}>
        <th scope="row" class="who">
          <span class="name abreast">
            <Avatar {seat} /><bdi class="clipped"><Name name={players[seat]} among={players} /></bdi>
            {#if totals?.[seat] === best}
              <span class="crown" role="img" aria-label={t("pad-ahead")}><Icon name="crown" /></span>
            {/if}
          </span>
        </th>
        {@render cell("bids", seat)}
        {@render cell("tricks", seat)}
        <td>
          {#if (bid !== null || !totals) && tricks !== null && !counting}
            {const scored = $derived(written(rules, points(scoringOf(rules), bid, tricks), bid !== tricks))}
            {#if bid === tricks}
              <b class={["points kept", { zero: bid === 0 && prizesZero(rules) }]}>{scored}</b>
            {:else if !hasGrasshoppers(rules)}
              <b class="points missed">{scored}</b>
            {:else}
              <b class="points missed">
                {scored}<span class="hopper" role="img" aria-label={t("table-grasshopper")}><HopperMark /></span>
              </b>
            {/if}
          {/if}
        </td>
        {#if totals}
          <td class="total">{signed(totals[seat])}</td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    --line-height: clamp(1.7rem, var(--room, 12rem) / var(--seats), 3.6rem);
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
    font-size: clamp(1rem, var(--line-height) / 2.3, 1.2rem);
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    text-align: center;
  }
  thead th {
    width: 15%;
    color: var(--ink-soft);
    font-size: clamp(0.62rem, 3.7cqw, 0.8rem);
    white-space: nowrap;
  }
  thead .who {
    width: auto;
  }
  tbody :is(th, td) {
    height: var(--line-height);
    padding: 1px 2px;
  }
  .turn > * {
    background: var(--sun-soft);
  }
  .turn > :first-child {
    border-radius: 2rem 0 0 2rem;
  }
  .turn > :last-child {
    border-radius: 0 0.7rem 0.7rem 0;
  }
  .name {
    --avatar: min(var(--line-height) - 0.3rem, 9vw);
    gap: 0.3em;
  }
  bdi {
    font-weight: 800;
  }
  .crown {
    display: flex;
    color: var(--yellow);
    font-size: 0.8em;
  }
  button {
    position: relative;
    width: 100%;
    height: calc(var(--line-height) * 0.6 + 0.53rem);
    padding: 0;
    border: 1.5px solid var(--line);
    border-radius: 0.5rem;
    background: var(--paper-raised);
    cursor: pointer;
  }
  .empty {
    border: 1.5px dashed var(--edge);
    background: none;
  }
  button:disabled {
    border-color: var(--line);
    cursor: default;
  }
  .here {
    border: 3px solid var(--accent);
    background: var(--paper-raised);
  }
  b {
    line-height: 1;
    animation: pop-in 0.25s var(--spring);
  }
  .points {
    position: relative;
    display: inline-block;
    padding: 0.15em 0.25em;
    border-radius: 0.5em;
    white-space: nowrap;
  }
  .kept {
    color: var(--good);
  }
  .zero {
    background: var(--good-soft);
  }
  .missed {
    padding-inline: 0;
    color: var(--bad);
  }
  .hopper {
    display: inline-block;
    font-size: 0.65em;
    animation: hop 0.5s ease-out;
  }
  .total {
    font-weight: 900;
  }
  @keyframes hop {
    0% {
      translate: -5em 0;
    }
    50% {
      translate: -2.5em -2.2em;
      scale: 2;
    }
  }
</style>
