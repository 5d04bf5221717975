<!-- @component The players, clockwise. Each row opens what can be done for that seat. -->
<script lang="ts">
  import { tick } from "svelte";
  import { flip } from "svelte/animate";
  import { t } from "../../lib/platform/i18n.svelte";
  import { isStill } from "../../lib/platform/settings.svelte";
  import Avatar from "../../lib/ui/Avatar.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { announce } from "../../lib/ui/notify.svelte";
  import type { TableSession } from "../../net/session.svelte";
  import type { SeatView, TableView } from "../../net/types";
  import { changeTable } from "../actions";
  import { mayGetStandIn } from "../seats";
  import PlayerDialog from "./PlayerDialog.svelte";
  import Tags from "./Tags.svelte";

  const { session, view }: { session: TableSession; view: TableView } = $props();
  const inLobby = $derived(view.phase === "lobby");
  const ownLabel = $derived(t(session.shared ? "together-mark-this-device" : "together-mark-you"));
  let chosenId = $state<number | null>(null);
  const chosen = $derived(view.seats.find(({ id }) => id === chosenId));

  function hasOptions(player: SeatView): boolean {
    if (player.bot) return inLobby && session.host !== undefined;
    return Boolean(session.host ?? session.own(player)) || (player.away && mayGetStandIn(view, player));
  }

  /** The table is round, so the first seat moves up to the last place. */
  async function moveUp(seat: number, button: HTMLElement) {
    const order = view.seats.map(({ id }) => id);
    const { name } = view.seats[seat];
    const place = (seat + order.length - 1) % order.length;
    order.splice(place, 0, ...order.splice(seat, 1));
    if (await changeTable(session, { order })) announce(t("together-moved", { name, place: place + 1 }));
    await tick();
    button.focus();
  }
</script>

<ol class="seats">
  {#each view.seats as player, seat (player.id)}
    <li class="abreast" animate:flip={{ duration: isStill() ? 0 : 250 }}>
      <Avatar {seat} bot={player.bot !== null || player.program} />
      <span class="who">
        <b><bdi>{player.name}</bdi></b>
        <Tags {view} {seat} own={session.own(player) && ownLabel} />
      </span>
      {#if inLobby && session.host && view.seats.length > 1}
        <IconButton
          icon="up"
          label={t("together-move-up", { name: player.name })}
          onclick={({ currentTarget }) => moveUp(seat, currentTarget)}
        />
      {/if}
      {#if hasOptions(player)}
        <IconButton
          icon="pencil"
          label={t("together-options", { name: player.name })}
          onclick={() => (chosenId = player.id)}
        />
      {/if}
    </li>
  {/each}
</ol>
{#if chosen}
  <PlayerDialog {session} {view} player={chosen} onclose={() => (chosenId = null)} />
{/if}

<style>
  ol {
    display: grid;
    gap: 0.4rem;
  }
  li {
    gap: 0.4rem;
    min-height: 3.5rem;
    padding: 0.35rem 0.45rem 0.45rem;
    border-radius: var(--radius);
    background: var(--paper-sunk);
    animation: pop-in 0.3s var(--spring);
  }
  .who {
    display: grid;
    flex: 1;
    margin-left: 0.2rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  b {
    font-size: 1.1rem;
  }
</style>
