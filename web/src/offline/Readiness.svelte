<!-- @component The start page's word on offline play, installing and updates. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { t } from "../lib/platform/i18n.svelte";
  import { release } from "../lib/platform/release";
  import Button from "../lib/ui/Button.svelte";
  import Icon from "../lib/ui/Icon.svelte";
  import { toast } from "../lib/ui/notify.svelte";
  import { engine, lookUpStored } from "../net/device/status.svelte";
  import { app, applyUpdate, install } from "./install.svelte";
  import LoadingBar from "./LoadingBar.svelte";
  import { getReady, stayReady } from "./prepare";

  const possible = "serviceWorker" in navigator;
  const busy = $derived(
    ["downloading", "cut"].includes(engine.state) || (engine.state === "starting" && engine.stored === false),
  );
  let untouched = true;

  // At first, the app does this itself once the page has been painted.
  onMount(() => void (engine.stored === undefined ? lookUpStored() : stayReady()));

  // Nothing is in play on the start page, and before the first tap a reload disturbs nobody.
  $effect(() => {
    if (app.update && untouched && !navigator.userActivation?.hasBeenActive) void applyUpdate();
  });

  async function update(): Promise<void> {
    if (!(await applyUpdate())) toast(t("device-update-other-tabs"));
  }
</script>

<svelte:window onpointerdown={() => (untouched = false)} onkeydown={() => (untouched = false)} />

{#if engine.stored !== undefined && !(busy && engine.awaitedBy) && (possible || !release.server)}
  <section class="panel row readiness" data-ready={engine.readyOffline}>
    {#if engine.state === "unsupported"}
      <p role="alert">{t("device-unsupported")}</p>
    {:else if busy}
      <LoadingBar />
    {:else if engine.readyOffline}
      <p class="ready abreast" role="status"><Icon name="check" />{t("device-ready")}</p>
    {:else if !possible}
      <p>{t("device-plain-http")}</p>
    {:else if engine.state === "running" && engine.stored === false}
      <p>{t("device-not-stored")}</p>
    {:else if engine.stored || engine.state === "running" || !release.server}
      <p>{t("device-not-ready")}</p>
    {:else}
      <p>{t("device-offer")}</p>
      <Button icon="download" label={t("device-get-ready")} look="small" onclick={getReady} />
    {/if}
    {#if app.update}
      <Button icon="again" label={t("device-update")} look="small sunny" onclick={update} />
    {:else if app.installOffer}
      <Button icon="phone" label={t("pad-install")} look="small" onclick={install} />
    {/if}
  </section>
{/if}

<style>
  section {
    justify-content: center;
    padding-block: 0.7rem;
  }
  p {
    flex: 1 1 11rem;
    line-height: 1.25;
  }
  .ready {
    gap: 0.4rem;
    color: var(--good);
    font-weight: 800;
  }
</style>
