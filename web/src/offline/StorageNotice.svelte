<!-- @component Asks the browser to keep this device's games, and says so once if it will not promise. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import { stored } from "../lib/platform/storage";
  import { isOnDevice } from "../net/device/status.svelte";
  import { storedGames } from "../net/games";
  import { keepStorage } from "./install.svelte";

  const told = stored("storage-notice", false);
  const hasGames = $derived(storedGames().some((game) => isOnDevice(game.code)));
  let due = $state(false);

  $effect(() => {
    if (hasGames && !told.read()) void keepStorage().then((promised) => (due = !promised));
  });

  function dismiss(): void {
    told.write(true);
    due = false;
  }
</script>

{#if due}
  <aside class="panel row storage" aria-label={t("device-backup")}>
    <p>{t("device-may-forget")}</p>
    <a class="button small sunny" href="pad.html#/files" onclick={() => told.write(true)}>{t("device-backup")}</a>
    <button type="button" class="button small quiet" onclick={dismiss}>{t("device-understood")}</button>
  </aside>
{/if}

<style>
  aside {
    justify-content: center;
    background: var(--sun-soft);
  }
  p {
    flex: 1 1 100%;
    line-height: 1.25;
  }
</style>
