<!-- @component On the start page: your clubs. It also keeps the list of games true. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import { usePolling } from "../lib/platform/polling.svelte";
  import EveningRow from "./evening/EveningRow.svelte";
  import { useEveningSeat } from "./evening/evening.svelte";
  import { keepUpWithClubs, waitingCount } from "./history/waiting";
  import Row from "./Row.svelte";
  import { useDue } from "./slow/due.svelte";
  import { copies, everHeld, held } from "./store";

  useDue();
  useEveningSeat();
  usePolling(keepUpWithClubs);
  const clubs = $derived([...new Set(everHeld().map((each) => each.club))]);
</script>

{#if clubs.length}
  <section class="panel due" aria-label={t("club-due")}>
    {#each clubs as club (club)}
      {const view = $derived(copies.get(club))}
      {const count = $derived(waitingCount(club))}
      {#if view}
        {#each view.evenings.filter((each) => !each.finished) as evening (evening.id)}
          <EveningRow {view} {evening} />
        {/each}
      {/if}
      <Row
        sign="people"
        title={view?.name ?? t("club-title")}
        notes={[
          view && t("season-game-count", { count: view.game_count }),
          count > 0 && t("club-waiting-count", { count }),
          !held(club).length && t("club-shut"),
        ]}
        href="#/club/{club}"
      />
    {/each}
  </section>
{/if}

<style>
  .due {
    padding: 0.5rem;
  }
</style>
