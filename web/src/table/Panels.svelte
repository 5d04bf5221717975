<!-- @component Whichever of the table's dialogs is open. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../lib/platform/i18n.svelte";
  import Dialog from "../lib/ui/Dialog.svelte";
  import SettingsDialog from "../lib/ui/SettingsDialog.svelte";
  import type { TableView } from "../net/types";
  import type { Frame } from "./frames";
  import type { Panel } from "./keys";
  import LastTrick from "./LastTrick.svelte";
  import LiveSheet from "./LiveSheet.svelte";
  import Menu from "./Menu.svelte";
  import Rulebook from "./Rulebook.svelte";

  interface Props {
    panel: Panel | null;
    view: TableView;
    frame: Frame;
    menu?: Snippet<[() => void]>;
  }
  let { panel = $bindable(), view, frame, menu }: Props = $props();
  const onclose = () => (panel = null);

  function showRoundInPlay(sheet: HTMLElement): void {
    requestAnimationFrame(() => sheet.querySelector(".now")?.scrollIntoView({ block: "center" }));
  }
</script>

{#if panel === "menu"}
  <Menu open={(next) => (panel = next)} extra={menu} />
{:else if panel === "settings"}
  <SettingsDialog {onclose} />
{:else if panel === "last-trick"}
  <LastTrick {view} {frame} {onclose} />
{:else if panel === "sheet"}
  <Dialog title={t("ui-sheet")} wide={view.seats.length > 4} {onclose}
    ><div {@attach showRoundInPlay}><LiveSheet {view} {frame} pinned /></div></Dialog
  >
{:else if panel === "rules"}
  <Dialog title={t("rules-title")} wide {onclose}><Rulebook rules={view.rules} /></Dialog>
{/if}
