<!-- @component The records under one set of rules. -->
<script lang="ts">
  import { houseTitle } from "../../lib/house/words";
  import { decimal, t } from "../../lib/platform/i18n.svelte";
  import { type House, hasGrasshoppers } from "../../lib/rules";
  import { dayOf } from "../days";
  import type { SeasonTable } from "./season";

  interface Props {
    records: SeasonTable["records"];
    house?: House | null;
    /** Whether to say which rules they are of. */
    isNamed?: boolean;
    /** With it, these are the figures of one of several sets of rules. */
    averages?: { games: number; players: { name: string; games: number; average: number }[] };
  }
  const { records, house, isNamed = false, averages }: Props = $props();

  const titleOf = (kind: string) =>
    kind === "most_grasshoppers" && !hasGrasshoppers(house ?? {})
      ? t("house-record-most-misses")
      : t(`season-record-${kind.replaceAll("_", "-")}`);
</script>

<section class="panel stack">
  <header>
    <h2>{averages ? t("house-other-rules") : t("pad-season-records")}</h2>
    {#if averages}
      <p class="muted">{houseTitle(house)}: {t("season-game-count", { count: averages.games })}</p>
    {:else if isNamed}
      <p class="muted">{houseTitle(house)}</p>
    {/if}
  </header>
  {#if averages}
    <table class="ruled">
      <thead class="muted small-print">
        <tr>
          {#each ["name", "games", "average"] as column (column)}
            <th scope="col">{t(`season-column-${column}`)}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each averages.players as { name, games, average }, index (index)}
          <tr>
            <th scope="row"><bdi>{name}</bdi></th>
            <td>{games}</td>
            <td><b>{decimal(average)}</b></td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  <ul>
    {#each records as { kind, name, value, date } (kind)}
      <li>
        <b class={["value centred sunlit", { long: value > 999 }]}>{value}</b>
        <span>
          <b>{titleOf(kind)}</b>
          <small class="muted"><bdi>{name}</bdi>{date ? ` · ${dayOf(date)}` : ""}</small>
        </span>
      </li>
    {/each}
  </ul>
</section>

<style>
  th,
  td {
    padding: 0.3rem 0 0.3rem 0.5rem;
    text-align: end;
  }
  th:first-child {
    width: 100%;
    padding-left: 0;
    text-align: start;
    overflow-wrap: anywhere;
  }
  ul {
    display: grid;
    gap: 0.55rem;
  }
  li {
    display: grid;
    grid-template-columns: 2.9rem minmax(0, 1fr);
    gap: 0.7rem;
    align-items: center;
    line-height: 1.2;
  }
  .value {
    height: 2.9rem;
    border: 3px solid var(--sun-edge);
    border-radius: 50%;
    font: 700 1.15rem / 1 var(--font-display);
  }
  .long {
    font-size: 0.85rem;
  }
  small {
    display: block;
    font-size: 0.9rem;
  }
</style>
