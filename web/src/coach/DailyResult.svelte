<!-- @component On the end screen of a daily deal: the result against the champion's. -->
<script lang="ts">
  import { presentName } from "../history/family.svelte";
  import { days } from "../history/shelves";
  import { t } from "../lib/platform/i18n.svelte";
  import ErrorNotice from "../lib/ui/ErrorNotice.svelte";
  import { Task } from "../lib/ui/task.svelte";
  import type { TableView } from "../net/types";
  import DailyShare from "./DailyShare.svelte";
  import Duel from "./Duel.svelte";
  import { caveatsOf, watchDay } from "./days";

  const { view }: { view: TableView } = $props();
  const code = $derived(view.code);
  const played = $derived(days.get(code));
  let champion = $derived(played?.champion ?? null);
  const loading = new Task();

  $effect(() => {
    if (played?.champion !== null) return;
    const { day } = played;
    return loading.restart((signal) => watchDay(day, signal, (daily) => (champion = daily.champion)));
  });
</script>

{#if played && view.seat !== null}
  {const name = $derived(presentName(view.seats[view.seat].name))}
  <section class="stack">
    <h2>{t("daily-title")}</h2>
    <Duel {name} own={view.totals[view.seat] ?? null} {champion} caveats={caveatsOf(view.caveats, played)} />
    <DailyShare {name} {code} />
    <ErrorNotice problem={loading.problem} />
  </section>
{/if}
