<!-- @component During a game: who is there, and the host's controls. -->
<script lang="ts">
  import Dialog from "../lib/Dialog.svelte";
  import Icon from "../lib/Icon.svelte";
  import { t } from "../lib/i18n.svelte";
  import type { Sitting } from "../net/sitting.svelte";
  import type { Schemas, TableView } from "../net/types";
  import { changeTable } from "./actions";
  import DeleteTable from "./DeleteTable.svelte";
  import HostOptions from "./HostOptions.svelte";
  import SeatList from "./SeatList.svelte";
  import TvLink from "./TvLink.svelte";

  const { sitting, view, onclose }: { sitting: Sitting; view: TableView; onclose: () => void } = $props();

  async function change(what: Schemas["TableChange"]) {
    if (await changeTable(sitting, what)) onclose();
  }
</script>

<Dialog title={t("together-players")} {onclose}>
  <div class="stack">
    <SeatList {sitting} {view} />
    {#if sitting.host && view.phase !== "finished"}
      <button type="button" class="button" onclick={() => change({ paused: !view.paused })}>
        <Icon name={view.paused ? "play" : "pause"} />{t(view.paused ? "together-resume" : "together-pause")}
      </button>
      <button type="button" class="button" onclick={() => change({ ending: !view.ending })}>
        <Icon name="flag" />{t(view.ending ? "together-play-on" : "together-end")}
      </button>
    {/if}
    <TvLink code={view.code} />
    {#if sitting.host}
      {#if view.phase !== "finished"}
        <HostOptions {sitting} {view} />
      {/if}
      <DeleteTable {sitting} />
    {/if}
  </div>
</Dialog>
