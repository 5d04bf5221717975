<!-- @component How to put the table on a big screen. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import { isOnlyHere } from "../../net/device/status.svelte";
  import { isRelayed } from "../../net/relay/tables";
  import { address, spoken } from "../links/address.svelte";
  import LinkBox from "../links/LinkBox.svelte";
  import Reachable from "../links/Reachable.svelte";

  const { code }: { code: string } = $props();
  const link = $derived(address.link(`tv/${code}`));
  let open = $state(false);
</script>

{#if !isOnlyHere(code)}
  <Button icon="tv" label={t("together-tv")} onclick={() => (open = true)} />
{/if}
{#if open}
  <Dialog title={t("together-tv")} onclose={() => (open = false)} stack>
    <p>{t("together-tv-text")}</p>
    <Reachable>
      {#if isRelayed(code)}
        <p>{t("relay-tv")}</p>
      {:else}
        <p>{t("together-tv-type")}</p>
        <p class="address" translate="no">{spoken(address.base)}/<wbr><span>#/tv/{code}</span></p>
      {/if}
      <LinkBox {link} label={t("together-tv-link")} />
    </Reachable>
    <a class="button" href="#/tv/{code}" target="_blank" rel="noopener">{t("together-tv-here")}</a>
  </Dialog>
{/if}

<style>
  span {
    white-space: nowrap;
  }
  .address {
    font-size: 1.2rem;
    font-weight: 800;
    overflow-wrap: anywhere;
  }
</style>
