<!-- @component A season's table. On a narrow screen each row folds into a small card. -->
<script lang="ts">
  import { allHaveGrasshoppers } from "../../lib/house/figures";
  import { decimal, language, t } from "../../lib/platform/i18n.svelte";
  import Avatar from "../../lib/ui/Avatar.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import type { SeasonTable } from "./season";

  const { table }: { table: SeasonTable } = $props();
  const COLUMNS = ["games", "wins", "average", "exact", "zeros", "grasshoppers", "rating"] as const;

  const titleOf = (column: string) =>
    column === "grasshoppers" && !allHaveGrasshoppers(table) ? t("house-column-misses") : t(`season-column-${column}`);
  const share = (part: number, whole: number) =>
    whole ? (part / whole).toLocaleString(language(), { style: "percent" }) : "";

  /** Each column's figure, and a smaller one beside it. */
  const cellsOf = (row: SeasonTable["players"][number]): Record<(typeof COLUMNS)[number], (string | number)[]> => ({
    games: [row.games],
    wins: [row.wins],
    average: [
      decimal(row.average),
      row.round_average === null ? "" : t("pad-season-per-round", { points: decimal(row.round_average) }),
    ],
    exact: [row.exact_bids, share(row.exact_bids, row.rounds)],
    zeros: [row.zero_bids ? row.kept_zeros : "–", share(row.kept_zeros, row.zero_bids)],
    grasshoppers: [row.grasshoppers],
    rating: [row.rating],
  });

  /** The same animal and colour as the player's line in the chart. */
  function seatOf(name: string, place: number): number {
    const line = table.chart.lines.findIndex((each) => each.name === name);
    return line < 0 ? place : line;
  }
</script>

<table>
  <thead>
    <tr>
      <th scope="col">{t("season-column-name")}</th>
      {#each COLUMNS as column (column)}
        <th scope="col">{titleOf(column)}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each table.players as row, index (index)}
      {const cells = $derived(cellsOf(row))}
      {#if !row.place && table.players[index - 1]?.place}
        <tr class="below">
          <td class="muted" colspan={COLUMNS.length + 1}>{t("season-no-place")}</td>
        </tr>
      {/if}
      <tr class={{ top: row.place === 1 }}>
        <th scope="row">
          <span class="name abreast">
            <span class="place">{row.place ? `${row.place}.` : ""}</span>
            <Avatar seat={seatOf(row.name, index)} /><bdi>{row.name}</bdi>
            {#if row.bot}
              <Icon name="bot" />
            {/if}
            {#if row.place === 1}
              <Icon name="crown" />
            {/if}
          </span>
        </th>
        {#each COLUMNS as column (column)}
          <td class={column} data-label={titleOf(column)}>
            <b>{cells[column][0]}</b> <small>{cells[column][1]}</small>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    --avatar: 2.1rem;
    width: 100%;
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
  }
  .name {
    gap: 0.5rem;
    font-size: 1.1rem;
    font-weight: 800;
    line-height: 1.15;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .place {
    flex: none;
    min-width: 1em;
  }
  small,
  thead,
  td::before {
    color: var(--ink-soft);
  }
  small {
    white-space: nowrap;
  }
  .rating b {
    font-size: 1.15rem;
    font-weight: 900;
  }
  .below {
    display: revert;
    background: none;
  }
  .below td {
    font-size: 0.875rem;
    text-align: start;
  }
  @media (min-width: 50rem) {
    th,
    td {
      padding: 0.45rem 0.5rem;
      border-bottom: 1px solid var(--line);
      text-align: center;
    }
    thead th {
      font-size: 0.85rem;
    }
    th:first-child {
      min-width: 13.5rem;
      text-align: start;
    }
    .top {
      background: var(--sun-soft);
    }
  }
  @media (max-width: 49.99rem) {
    thead {
      display: none;
    }
    tbody {
      display: grid;
      gap: 0.5rem;
    }
    tr {
      display: grid;
      grid-template-columns: repeat(3, minmax(0, 1fr));
      gap: 0.35rem 0.3rem;
      padding: 0.55rem 0.6rem;
      border-radius: var(--radius);
      background: var(--paper-sunk);
      line-height: 1.2;
    }
    .top {
      background: var(--sun-soft);
    }
    th {
      grid-column: 1 / 3;
    }
    .rating {
      grid-area: 1 / 3;
    }
    td::before {
      display: block;
      font-size: 0.72rem;
      font-weight: 700;
      content: attr(data-label);
    }
  }
</style>
