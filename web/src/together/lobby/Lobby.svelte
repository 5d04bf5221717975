<!-- @component Before the game: inviting, seating and the rules. -->
<script lang="ts">
  import PushSwitch from "../../club/slow/PushSwitch.svelte";
  import RulesButton from "../../lib/house/RulesButton.svelte";
  import { t } from "../../lib/platform/i18n.svelte";
  import { houseOf } from "../../lib/rules";
  import Button from "../../lib/ui/Button.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import Grasshopper from "../../lib/ui/Grasshopper.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import { attempt } from "../../lib/ui/task.svelte";
  import { isOnlyHere } from "../../net/device/status.svelte";
  import { joinTable } from "../../net/joining";
  import type { TableSession } from "../../net/session.svelte";
  import type { TableView } from "../../net/types";
  import DeleteTable from "../DeleteTable.svelte";
  import NameForm from "../NameForm.svelte";
  import HostOptions from "../players/HostOptions.svelte";
  import SeatList from "../players/SeatList.svelte";
  import { lobbyStatus, MAX_PLAYERS } from "../seats";
  import TvLink from "../tv/TvLink.svelte";
  import Invitation from "./Invitation.svelte";
  import LobbyRules from "./LobbyRules.svelte";
  import RulesInShort from "./RulesInShort.svelte";

  const { session, view }: { session: TableSession; view: TableView } = $props();
  const { host } = $derived(session);
  const full = $derived(view.seats.length >= MAX_PLAYERS);
  const enough = $derived(view.seats.length > 1);
  let adding = $state(false);
  let starting = $state(false);

  const addBot = () => attempt(host?.send("POST tables/{code}/bots", { body: { level: "casual" } }));
  const addHere = (name: string) => joinTable(view.code, name);

  // Also when the answer was lost, and the seat has come by itself.
  const seatsHere = $derived(session.seats.length);
  $effect(() => {
    if (seatsHere) adding = false;
  });

  async function start() {
    if (starting || !enough) return;
    starting = true;
    await attempt(host?.send("POST tables/{code}/start"));
    starting = false;
  }
</script>

{#snippet invitation()}
  {#if !isOnlyHere(view.code)}
    <section class="panel stack">
      <h2>{t("together-invite-title")}</h2>
      <Invitation code={view.code} />
    </section>
  {/if}
{/snippet}

<Page title={t("together-lobby")} wide>
  {#if !host}
    <div class="waiting-for-host abreast">
      <div class="hopper"><Grasshopper /></div>
      <p class="panel" role="status">{lobbyStatus(view)}</p>
    </div>
  {/if}
  <div class="columns side-by-side">
    <div class="stack">
      {#if host}
        {@render invitation()}
      {/if}
      <section class="panel stack">
        <h2>{t("together-players")} <small class="muted">{view.seats.length}/{MAX_PLAYERS}</small></h2>
        <SeatList {session} {view} />
        <div class="add side-by-side">
          {#if host}
            <Button icon="bot" label={t("together-add-bot")} aria-disabled={full} onclick={() => full || addBot()} />
          {/if}
          <Button icon="people" label={t("together-add-here")} aria-disabled={full} onclick={() => (adding = !full)} />
          <TvLink code={view.code} />
        </div>
      </section>
    </div>
    <div class="stack">
      <section class="panel stack">
        <h2>{t("together-rules")}</h2>
        {#if host}
          <LobbyRules {session} {view} />
          <HostOptions {session} {view} />
          <DeleteTable {session} />
        {:else}
          <RulesInShort {view} />
          {#if houseOf(view.rules)}
            <RulesButton rules={view.rules} />
          {/if}
        {/if}
        {#if view.pace === "slow"}
          <PushSwitch />
        {/if}
      </section>
      {#if !host}
        {@render invitation()}
      {/if}
    </div>
  </div>
  {#if host}
    <div class="panel start">
      <button type="button" class="button primary big" aria-disabled={!enough || starting} onclick={start}>
        <Icon name="play" />{t("together-start")}
      </button>
      {#if !enough}
        <small class="muted">{t("together-too-few")}</small>
      {/if}
    </div>
  {/if}
</Page>

{#if adding}
  <Dialog title={t("together-add-here")} onclose={() => (adding = false)} stack>
    <p>{t("together-add-here-text")}</p>
    <NameForm label={t("together-name")} action={t("together-add")} onsubmit={addHere} />
  </Dialog>
{/if}

<style>
  .columns {
    --narrowest: 21rem;
  }
  h2 small {
    margin-left: 0.3em;
    font-size: 0.7em;
  }
  .add {
    --narrowest: 13rem;
    gap: 0.6rem;
  }
  .start {
    position: sticky;
    bottom: 0;
    display: grid;
    gap: 0.4rem;
    justify-self: center;
    width: min(26rem, 100%);
    padding: 0.55rem 0.55rem calc(0.7rem + env(safe-area-inset-bottom));
    font-weight: 800;
    text-align: center;
    box-shadow:
      0 -0.3rem 1rem rgb(40 60 20 / 25%),
      var(--shadow);
  }
  .waiting-for-host {
    gap: 0.5rem;
    justify-content: center;
  }
  .hopper {
    display: grid;
    flex: none;
    width: 4.5rem;
  }
  .waiting-for-host p {
    padding: 0.6rem 1rem;
    border-bottom-left-radius: 0.3rem;
    background: var(--sun-soft);
    font-weight: 800;
    overflow-wrap: anywhere;
  }
  /* The bar must not lie over whatever the keyboard has reached. */
  :global(html:has(.panel.start)) {
    scroll-padding-bottom: 7rem;
  }
</style>
