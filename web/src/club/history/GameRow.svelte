<!-- @component One game of a club's history, with whatever should be known about it. -->
<script lang="ts">
  import { listOf, namesAndTotals, t } from "../../lib/platform/i18n.svelte";
  import { dayOf } from "../../pad/days";
  import Row from "../Row.svelte";
  import type { ClubView, GameSummary } from "../types";
  import { marksOf, seatNames } from "./summary";

  const { view, game }: { view: ClubView; game: GameSummary } = $props();
  const names = $derived(seatNames(game));
</script>

<Row
  sign={game.taken_out ? "close" : "trophy"}
  title={t("ui-winners", { count: game.winners.length, names: listOf(game.winners.map((seat) => names[seat])) })}
  notes={[
    game.played_at && dayOf(game.played_at),
    namesAndTotals(names, game.totals),
    game.house && t("house-title"),
    (game.corrected_by || game.earlier_totals) && t("club-corrected"),
    ...marksOf(view, game),
  ]}
  href="#/club/{view.id}/game/{encodeURIComponent(game.id)}"
/>
