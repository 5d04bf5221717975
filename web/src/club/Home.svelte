<!-- @component A club's first page: what is being played, and how to begin something. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import Icon from "../lib/ui/Icon.svelte";
  import { isOrganiser } from "./clubs";
  import EveningRow from "./evening/EveningRow.svelte";
  import DailyResults from "./history/DailyResults.svelte";
  import Invite from "./members/Invite.svelte";
  import { lacksRecovery } from "./members/recovery";
  import Row from "./Row.svelte";
  import PushSwitch from "./slow/PushSwitch.svelte";
  import TableRow from "./TableRow.svelte";
  import type { ClubView } from "./types";

  const { view }: { view: ClubView } = $props();
  const tables = $derived(
    view.tables
      .filter((table) => table.yours || !table.evening)
      .sort((one, other) => Number(other.your_turn) - Number(one.your_turn) || Number(other.yours) - Number(one.yours)),
  );
  const running = $derived(view.evenings.filter((evening) => !evening.finished));
  const alone = $derived(view.members.filter((member) => member.devices).length < 2);
</script>

{#if isOrganiser(view) && lacksRecovery(view)}
  <section class="panel reminder">
    <Row
      sign="link"
      title={t("club-recovery")}
      notes={[t("club-recovery-due")]}
      href="#/club/{view.id}/recovery"
      urgent
    />
  </section>
{/if}
{#if alone}
  <section class="panel stack">
    <h2>{t("club-invite")}</h2>
    <Invite {view} />
  </section>
{/if}
<section class="panel stack">
  <h2>{t("club-tables")}</h2>
  <div>
    {#each running as evening (evening.id)}
      <EveningRow {view} {evening} />
    {/each}
    {#each tables as table (table.code)}
      <TableRow {table} />
    {/each}
    {#if !tables.length && !running.length}
      <p class="muted">{t("club-no-tables")}</p>
    {/if}
  </div>
  <a class="button primary big" href="#/club/{view.id}/new"><Icon name="play" />{t("club-new-game")}</a>
  {#if isOrganiser(view) && !running.length}
    <a class="button" href="#/club/{view.id}/evening"><Icon name="moon" />{t("evening-new")}</a>
  {/if}
  <PushSwitch />
</section>
<DailyResults club={view} linked />

<style>
  .reminder {
    padding: 0.35rem 0.5rem;
  }
</style>
