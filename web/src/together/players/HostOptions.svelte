<!-- @component What the host can change at any time: who has hints, and the clock. -->
<script lang="ts">
  import { clockName, clocksFor } from "../../club/slow/pace";
  import { t } from "../../lib/platform/i18n.svelte";
  import Choice from "../../lib/ui/Choice.svelte";
  import Toggle from "../../lib/ui/Toggle.svelte";
  import type { TableSession } from "../../net/session.svelte";
  import type { TableView } from "../../net/types";
  import { changePlayer, changeTable } from "../actions";
  import { peopleAt } from "../seats";

  const { session, view }: { session: TableSession; view: TableView } = $props();
  const clock = $derived(view.clock?.seconds ?? null);
  // A control whose change was refused goes back to what the table says.
  let refusals = $state(0);
  const undoUnless = (worked: boolean) => worked || refusals++;
</script>

{#key refusals}
  <fieldset>
    <legend>{t("together-hints")}</legend>
    <p class="muted">{t("together-hints-note")}</p>
    {#each peopleAt(view) as player (player.id)}
      <Toggle
        label={player.name}
        checked={player.hints}
        onchange={(hints) => changePlayer(session.host, player, { hints }).then(undoUnless)}
      />
    {/each}
  </fieldset>
  <div>
    <Choice
      label={t("together-clock")}
      options={clocksFor(view.pace, clock)}
      nameOf={clockName}
      value={clock}
      onchange={(clock) => changeTable(session, { clock }).then(undoUnless)}
    />
    {#if clock}
      <p class="muted">{t("together-clock-note")}</p>
    {/if}
  </div>
{/key}

<style>
  fieldset {
    overflow-wrap: anywhere;
  }
  legend {
    padding: 0;
    font-weight: 800;
  }
  p {
    margin-top: 0.2rem;
    font-size: 0.9rem;
  }
</style>
