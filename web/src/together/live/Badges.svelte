<!-- @component A seat's marks at the table, as small icons, and the clock while it runs for that seat. -->
<script lang="ts">
  import Icon from "../../lib/ui/Icon.svelte";
  import type { TableSession } from "../../net/session.svelte";
  import type { TableView } from "../../net/types";
  import { marksOf } from "../seats";
  import Countdown from "./Countdown.svelte";

  const { session, view, seat, live }: { session: TableSession; view: TableView; seat: number; live: boolean } =
    $props();
  const player = $derived(view.seats[seat]);
  const left = $derived(view.to_move === seat && !player.bot && !player.stand_in ? view.clock?.left : null);
  // Alone among bots, nobody needs telling who has hints.
  const alone = $derived(view.seats.every(({ bot }, other) => bot || other === view.seat));
</script>

{#each alone && !player.stand_in ? [] : marksOf(player) as { icon, label, urgent } (icon)}
  <span class={["mark", { urgent }]} role="img" aria-label={label} title={label}><Icon name={icon} /></span>
{/each}
{#if live && view.clock && typeof left === "number" && session.newest}
  {#key view.version}
    <Countdown
      most={view.clock.seconds}
      endsAt={session.newest.receivedAt + left * 1000}
      own={session.own(player) !== undefined}
    />
  {/key}
{/if}

<style>
  .mark {
    display: inline-grid;
    place-content: center;
    padding: 0.15em;
    border-radius: 50%;
    background: var(--paper-raised);
    color: var(--ink);
    box-shadow: 0 0 0 1px var(--edge);
  }
  .urgent {
    background: #44566b;
    color: #fff;
    box-shadow: 0 0 0 1px #fff;
  }
</style>
