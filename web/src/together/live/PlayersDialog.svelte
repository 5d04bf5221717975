<!-- @component During a game: who is there, and the host's controls. -->
<script lang="ts">
  import { untrack } from "svelte";
  import PushSwitch from "../../club/slow/PushSwitch.svelte";
  import { t } from "../../lib/platform/i18n.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import type { TableSession } from "../../net/session.svelte";
  import type { Schemas, TableView } from "../../net/types";
  import { changeTable } from "../actions";
  import DeleteTable from "../DeleteTable.svelte";
  import HostOptions from "../players/HostOptions.svelte";
  import SeatList from "../players/SeatList.svelte";
  import TvLink from "../tv/TvLink.svelte";

  interface Props {
    session: TableSession;
    view: TableView;
    /** The one on screen. */
    round: number;
    onclose: () => void;
  }
  const { session, view, round, onclose }: Props = $props();
  /** It stays what the host has read, though play goes on behind the dialog. */
  let lastRound = $state(untrack(() => round));

  async function change(what: Schemas["TableChange"]) {
    if (await changeTable(session, what)) onclose();
    else lastRound = round;
  }
</script>

<Dialog title={t("together-players")} {onclose} stack>
  <SeatList {session} {view} />
  {#if session.host && view.phase !== "finished"}
    <button type="button" class="button" onclick={() => change({ paused: !view.paused })}>
      <Icon name={view.paused ? "play" : "pause"} />{t(view.paused ? "together-resume" : "together-pause")}
    </button>
    <button type="button" class="button" onclick={() => change({ ending: !view.ending, round: lastRound })}>
      <Icon name="flag" />{t(view.ending ? "together-play-on" : "together-end", { round: lastRound })}
    </button>
  {/if}
  {#if view.kind !== "evening"}
    <TvLink code={view.code} />
  {/if}
  {#if view.pace === "slow" && view.phase !== "finished"}
    <PushSwitch />
  {/if}
  {#if session.host}
    {#if view.phase !== "finished"}
      <HostOptions {session} {view} />
    {/if}
    <DeleteTable {session} />
  {/if}
</Dialog>
