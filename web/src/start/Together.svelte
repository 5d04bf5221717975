<!-- @component The doors to a table with other people. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import { release } from "../lib/platform/release";
  import Icon from "../lib/ui/Icon.svelte";
  import { cannotPlay, engine } from "../net/device/status.svelte";
  import { isServerInReach, reach } from "../net/reach.svelte";

  const withOthers = $derived(reach.server || release.relays.length > 0);
  // Only a page that came from the service worker can be here without its server.
  if (navigator.serviceWorker?.controller) void isServerInReach();
</script>

<div class="panel row">
  {#if !cannotPlay() && (reach.server || !release.server || engine.stored)}
    <a class="button sunny" href="#/host"><Icon name="people" />{t(`start-door-${withOthers ? "host" : "pass"}`)}</a>
  {/if}
  {#if withOthers}
    <a class="button" href="#/join">{t(`start-door-${reach.server ? "join" : "paste"}`)}</a>
  {:else if release.server}
    <p class="muted">{t("device-server-away")}</p>
  {/if}
</div>

<style>
  a {
    flex: 1 1 40%;
    padding-inline: 0.4rem;
    font-size: clamp(0.875rem, 4vw, 1rem);
  }
</style>
