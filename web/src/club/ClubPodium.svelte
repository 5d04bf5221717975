<!-- @component What a table's podium says of clubs. -->
<script lang="ts">
  import { finishedAt } from "../history/tables";
  import { t } from "../lib/platform/i18n.svelte";
  import { isOnDevice } from "../net/device/status.svelte";
  import type { TableView } from "../net/types";
  import { peopleAt } from "../together/seats";
  import EveningPodium from "./evening/EveningPodium.svelte";
  import AddToClub from "./history/AddToClub.svelte";
  import DailyInClubs from "./history/DailyInClubs.svelte";
  import { unanswered } from "./members/founding";
  import Row from "./Row.svelte";
  import { copies, held } from "./store";

  const { view, seat, token }: { view: TableView; seat: number; token: string } = $props();
  const atServer = $derived(isOnDevice(view.code) ? undefined : { code: view.code, token });
  // It may be this device's own club, whose founding is still to be answered.
  const invitation = $derived(unanswered(atServer) ? null : view.club_founded);
  const isRecorded = $derived(finishedAt(view.code)?.table.recorded);
</script>

{#if view.club && view.evening}
  <EveningPodium {view} club={view.club} id={view.evening} />
{:else if view.club}
  <Row
    sign="people"
    title={copies.get(view.club)?.name ?? t("club-title")}
    notes={[t("club-standings")]}
    href="#/club/{view.club}/history"
  />
{:else if view.kind === "daily"}
  <DailyInClubs />
{:else if view.kind === "game" && isRecorded && !view.practice && !view.seats.some((each) => each.member)}
  {#if invitation && !held(invitation.club).length}
    <Row
      sign="people"
      title={invitation.name}
      notes={[t("club-founded-here")]}
      href="#/invite/{invitation.invite}"
      urgent
    />
  {/if}
  <AddToClub
    id={view.id}
    names={peopleAt(view).map(({ name }) => name)}
    ownName={view.seats[seat].name}
    seat={atServer}
    invited={!!invitation}
  />
{/if}
