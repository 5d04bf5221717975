<!-- @component `#/evening/ID/CLUB` for members, and `#/evening/ID/CLUB/TOKEN` for the projector. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { isOrganiser } from "../club/clubs";
  import {
    Evening,
    hasStandings,
    rankingColumns,
    rankingOf,
    stageOf,
    useEveningSeat,
    whyNoStandings,
  } from "../club/evening/evening.svelte";
  import Organising from "../club/evening/Organising.svelte";
  import Projector from "../club/evening/Projector.svelte";
  import Tables from "../club/evening/Tables.svelte";
  import Ranking from "../club/history/Ranking.svelte";
  import { copies, tokenOf } from "../club/store";
  import RulesButton from "../lib/house/RulesButton.svelte";
  import { t } from "../lib/platform/i18n.svelte";
  import { houseOf } from "../lib/rules";
  import Button from "../lib/ui/Button.svelte";
  import Dialog from "../lib/ui/Dialog.svelte";
  import Page from "../lib/ui/Page.svelte";
  import { attempt } from "../lib/ui/task.svelte";
  import { request } from "../net/api";

  const { params }: { params: string[] } = $props();
  const [id = "-", clubId = "-", token] = untrack(() => params);
  const evening = new Evening(clubId, id, token);
  const { view, problem } = $derived(evening);
  const club = $derived(copies.get(clubId));
  const organising = $derived(club !== null && isOrganiser(club));
  let picked = $state("");
  const stuck = $derived(view?.tables.find(({ code, finished }) => code === picked && !finished));
  useEveningSeat(() => !token);

  async function moveOn(everybody: boolean) {
    const input = { ...evening.asker, code: picked, body: { everybody, seat: stuck?.waiting_for } };
    picked = "";
    await attempt(evening.show(request("POST clubs/{club}/evenings/{evening}/tables/{code}/move-on", input)));
  }
</script>

{#if token && view}
  <Projector {view} {problem} />
{:else}
  <Page title={t("evening-title")} back={club ? `#/club/${clubId}` : "#/"}>
    {#if problem}
      <p class="problem" role="status">{problem}</p>
    {/if}
    {#if view}
      <section class="panel stack">
        <h2>{stageOf(view)}</h2>
        {#if hasStandings(view)}
          <Ranking columns={rankingColumns()} rows={rankingOf(view)} />
        {/if}
        <p class="muted">{hasStandings(view) ? t("evening-scoring") : whyNoStandings(view)}</p>
        {#if view.rules && houseOf(view.rules)}
          <RulesButton rules={view.rules} />
        {/if}
      </section>
      <!-- One that came in a file has no projector, and nothing to change. -->
      {#if club && organising && view.projector}
        <Organising {club} {evening} {view} />
      {/if}
      {#if !view.finished}
        <Tables {view}>
          {#snippet actions(table)}
            {#if table.members.some((member) => member && tokenOf(clubId, member))}
              <a class="button primary small" href="#/t/{table.code}">{t("together-to-table")}</a>
            {/if}
            {#if organising && !table.finished}
              <Button label={t("evening-move-on")} look="small" onclick={() => (picked = table.code)} />
            {/if}
          {/snippet}
        </Tables>
      {/if}
    {/if}
  </Page>
{/if}

{#if stuck}
  <Dialog title={t("evening-move-on")} onclose={() => (picked = "")} stack>
    <p>{t("evening-move-on-about")}</p>
    {#if stuck.waiting_for !== null}
      <button type="button" class="button primary" onclick={() => moveOn(false)}>
        {t("evening-stand-in", { name: stuck.players[stuck.waiting_for] })}
      </button>
    {/if}
    <Button label={t("evening-stand-in-all")} look="danger" onclick={() => moveOn(true)} />
  </Dialog>
{/if}
