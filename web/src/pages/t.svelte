<!-- @component Every table, `#/t/CODE`: the prompt to join, the lobby, the game and its end. -->
<script lang="ts" module>
  import { openHistory } from "../history/opening";
  import { loadTable, seatTokens } from "../history/tables";
  import { isGuestAt, isRelayed } from "../net/relay/tables";
  import { normalizeCode } from "../net/tables";

  let LiveTable = $state.raw<typeof import("../together/live/LiveTable.svelte").default>();
  const loadLiveTable = async () => (LiveTable = (await import("../together/live/LiveTable.svelte")).default);

  /** A guest is in the lobby sooner if the game's screens come afterwards. */
  export const prepare = ([code = ""]: string[]) =>
    Promise.all([openHistory().then(() => loadTable(normalizeCode(code))), isGuestAt(code) || loadLiveTable()]);
</script>

<script lang="ts">
  import { untrack } from "svelte";
  import { refreshAll } from "../club/clubs";
  import { useDueAt } from "../club/slow/due.svelte";
  import { hasClubs } from "../club/store";
  import { t } from "../lib/platform/i18n.svelte";
  import { go } from "../lib/platform/router.svelte";
  import Button from "../lib/ui/Button.svelte";
  import Meadow from "../lib/ui/Meadow.svelte";
  import { toast } from "../lib/ui/notify.svelte";
  import { collectSeats } from "../net/joining";
  import { TableSession } from "../net/session.svelte";
  import { useNews } from "../together/live/news.svelte";
  import JoinPrompt from "../together/lobby/JoinPrompt.svelte";
  import Lobby from "../together/lobby/Lobby.svelte";
  import Offline from "../together/Offline.svelte";
  import PromptPage from "../together/PromptPage.svelte";
  import RelayNotice from "../together/relay/RelayNotice.svelte";
  import TableUnavailable from "../together/TableUnavailable.svelte";

  const { params }: { params: string[] } = $props();
  const code = untrack(() => normalizeCode(params[0] ?? ""));
  const session = code ? new TableSession(code) : null;
  if (session) {
    useNews(session);
    useDueAt(session);
  } else go("/join", { replace: true });

  // A notification leads to a club's table of which this device has not heard yet.
  let lookingForSeat = $state(untrack(() => hasClubs() && !seatTokens(code).length));
  if (untrack(() => lookingForSeat)) void refreshAll().then(() => (lookingForSeat = false));

  const isSeated = $derived(!!session?.seats.length);
  let hasFailed = $state(false);
  $effect(() => {
    if (isSeated) loadLiveTable().catch(() => (hasFailed = true));
  });

  $effect(() => {
    const view = session?.view;
    if (view) void untrack(() => collectSeats(view));
  });

  $effect(() => {
    if (!session?.seatLost || !session.seats.length) return;
    toast(t(`together-lost-${session.seatLost}`), "error");
    session.seatLost = null;
  });
</script>

{#if lookingForSeat}
  <Meadow />
{:else if session}
  {const { view, seats, gone, seatLost } = $derived(session)}
  {#if !view || gone}
    <TableUnavailable {session} />
  {:else if seats.some((each) => each.view.phase === "lobby")}
    <Lobby {session} {view} />
  {:else if seats.length}
    {#if LiveTable}
      <LiveTable {session} {view} />
    {:else if hasFailed}
      <PromptPage title={t("ui-load-failed-title")} mood="oops">
        <p>{t("ui-load-failed")}</p>
        <Button label={t("ui-try-again")} look="primary" onclick={() => location.reload()} />
      </PromptPage>
    {:else}
      <Meadow />
    {/if}
  {:else if seatLost}
    <PromptPage title={t("together-seat-lost-title")} mood="oops">
      <p role="alert">{t(`together-lost-${seatLost}`)}</p>
      <Button label={t("together-to-table")} look="primary" onclick={() => (session.seatLost = null)} />
    </PromptPage>
  {:else}
    <JoinPrompt {view} />
  {/if}
  {#if view?.phase === "lobby"}
    <Offline {session} floating />
  {/if}
  {#if view && !gone && isRelayed(code)}
    <RelayNotice {session} />
  {/if}
{/if}
