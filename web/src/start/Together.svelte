<!-- @component The doors to a game with other people. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import { release } from "../lib/platform/release";
  import Icon from "../lib/ui/Icon.svelte";
  import { cannotPlay, engine } from "../net/device/status.svelte";
  import { isServerInReach, reach } from "../net/reach.svelte";
  import Doors from "./Doors.svelte";

  const withOthers = $derived(reach.server || release.relays.length > 0);
  const canHost = $derived(!cannotPlay() && (reach.server || !release.server || engine.stored));
  // Only a page that came from the service worker can be here without its server.
  if (navigator.serviceWorker?.controller) void isServerInReach();
</script>

{#if canHost || withOthers || release.server}
  <Doors title={t("start-group-together")}>
    {#if canHost}
      <a class="button" href="#/host"><Icon name="people" />{t(`start-door-${withOthers ? "host" : "pass"}`)}</a>
    {/if}
    {#if withOthers}
      <a class="button" href="#/join">{t(`start-door-${reach.server ? "join" : "paste"}`)}</a>
    {:else if canHost}
      <a class="button" href="#/challenge">{t("start-door-challenge")}</a>
    {/if}
    {#if release.server && !withOthers}
      <p class="muted">{t("device-server-away")}</p>
    {/if}
  </Doors>
{/if}
