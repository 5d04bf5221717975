<!-- @component On an evening table's podium: what the evening waits for, and then the way to the next table. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { t } from "../../lib/platform/i18n.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import type { TableView } from "../../net/types";
  import { PODIUM_MS } from "../../together/live/shown.svelte";
  import Row from "../Row.svelte";
  import { Evening, newEveningTable, stageOf, useEveningSeat } from "./evening.svelte";

  const { view, club, id }: { view: TableView; club: string; id: string } = $props();
  const evening = untrack(() => new Evening(club, id));
  const game = $derived(evening.view?.tables.find(({ code }) => code === view.code)?.game);
  const playing = $derived(evening.view?.tables.filter((table) => table.game === game && !table.finished).length);
  const next = $derived(newEveningTable());
  let admired = $state(false);

  onMount(() => {
    const timer = setTimeout(() => (admired = true), PODIUM_MS);
    return () => clearTimeout(timer);
  });
  useEveningSeat(() => admired);
</script>

{#if next}
  <a class="button sunny big" href="#/t/{next.code}"><Icon name="next" />{t("evening-next-table")}</a>
{/if}
<Row
  sign="moon"
  title={evening.view?.finished ? stageOf(evening.view) : t("evening-title")}
  notes={[playing ? t("evening-still-playing", { count: playing }) : t("club-standings")]}
  href="#/evening/{id}/{club}"
  urgent={!next}
/>
{#if playing === 0}
  <a class="button" href="#/review/table/{view.code}/{view.seat}"><Icon name="chart" />{t("start-review")}</a>
{/if}
