<!-- @component Reminds people of a backup now and then, where the browser will not promise to keep their games. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import { hasSomethingToKeep, keeping, keepStorage, noteReminded } from "./keeping.svelte";

  const PAUSE_MS = 30 * 86_400_000;
  const isTime = $derived(hasSomethingToKeep() && Date.now() - (keeping.get("reminded") ?? 0) > PAUSE_MS);
  let isPromised = $state(true);

  $effect(() => {
    if (isTime) void keepStorage().then((promised) => (isPromised = promised));
  });
</script>

{#if isTime && !isPromised}
  <aside class="panel row storage" aria-label={t("device-backup")}>
    <p>{t("device-may-forget")}</p>
    <a class="button small sunny" href="pad.html#/files">{t("device-backup")}</a>
    <button type="button" class="button small quiet" onclick={noteReminded}>{t("device-understood")}</button>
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
