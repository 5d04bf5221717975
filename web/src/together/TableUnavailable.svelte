<!-- @component In place of a table that is gone, or has not answered yet. -->
<script lang="ts">
  import { deleteTable, finishedAt, recordAt } from "../history/tables";
  import { trouble } from "../lib/platform/collection.svelte";
  import { t } from "../lib/platform/i18n.svelte";
  import { release } from "../lib/platform/release";
  import { go } from "../lib/platform/router.svelte";
  import Button from "../lib/ui/Button.svelte";
  import Meadow from "../lib/ui/Meadow.svelte";
  import { isOnDevice } from "../net/device/status.svelte";
  import { storedGame } from "../net/games";
  import { isGuestAt } from "../net/relay/tables";
  import type { TableSession } from "../net/session.svelte";
  import { saveRecord } from "./actions";
  import PromptPage from "./PromptPage.svelte";
  import Knocking from "./relay/Knocking.svelte";

  const { session }: { session: TableSession } = $props();
  const game = $derived(storedGame(session.code) ?? finishedAt(session.code));

  const hasRelays = release.relays.length > 0;

  function whyGone(): string {
    if (isGuestAt(session.code)) return "relay-gone";
    if (hasRelays && !game && !trouble.reading) return "relay-needs-link";
    if (!isOnDevice(session.code)) return release.server ? "together-gone" : "device-alone";
    return trouble.reading ? "device-cannot-read" : game ? "device-game-cleared" : "device-game-elsewhere";
  }

  async function forget(next = "/") {
    await deleteTable(session.code);
    go(next, { replace: true });
  }
</script>

{#if session.gone && !session.damage && storedGame(session.code)?.kind === "evening"}
  {const club = $derived(storedGame(session.code)?.club)}
  <PromptPage title={t("evening-title")} mood="oops">
    <p>{t("evening-table-gone")}</p>
    <Button label={t("club-title")} look="primary" onclick={() => forget(club ? `/club/${club}` : "/")} />
  </PromptPage>
{:else if session.gone}
  <PromptPage title={t(session.damage ? "ui-load-failed-title" : "together-gone-title")} mood="oops">
    <p>{session.damage ?? t(whyGone())}</p>
    {#await recordAt(session.code) then record}
      {#if record}
        <button type="button" class="button" onclick={() => saveRecord(record)}>{t("table-download")}</button>
      {/if}
    {/await}
    {#if game && !trouble.reading}
      <button type="button" class="button" onclick={() => forget()}>{t("together-forget")}</button>
    {:else if release.server || hasRelays}
      <a class="button" href="#/join">{t(hasRelays ? "start-door-paste" : "together-type-code")}</a>
    {/if}
    <a class="button primary" href="#/">{t("ui-home")}</a>
  </PromptPage>
{:else if isGuestAt(session.code)}
  <Knocking {session} />
{:else if session.newest?.error?.status === 403}
  <PromptPage title={t("evening-title")} mood="blind">
    <p role="alert">{session.offlineMessage}</p>
    <a class="button primary" href="#/">{t("ui-home")}</a>
  </PromptPage>
{:else if session.offlineMessage}
  {const isUnreadable = $derived(session.newest?.error?.code === "store-device-unreadable")}
  <PromptPage title={t(isUnreadable ? "device-unreadable-title" : "ui-load-failed-title")} mood="think">
    <p role="alert">{session.offlineMessage}</p>
    {#if !isOnDevice(session.code)}
      <p class="muted">{t("together-offline")}</p>
    {/if}
  </PromptPage>
{:else}
  <Meadow />
{/if}
