<!-- @component How to put the table on a big screen. -->
<script lang="ts">
  import Dialog from "../lib/Dialog.svelte";
  import Icon from "../lib/Icon.svelte";
  import { t } from "../lib/i18n.svelte";
  import { address, spoken } from "./address.svelte";
  import LinkBox from "./LinkBox.svelte";
  import Reachable from "./Reachable.svelte";

  const { code }: { code: string } = $props();
  const link = $derived(address.link(`tv/${code}`));
  let open = $state(false);
</script>

<button type="button" class="button" onclick={() => (open = true)}><Icon name="tv" />{t("together-tv")}</button>
{#if open}
  <Dialog title={t("together-tv")} onclose={() => (open = false)}>
    <div class="stack">
      <p>{t("together-tv-text")}</p>
      <Reachable>
        <p>{t("together-tv-type")}</p>
        <p class="address" translate="no">{spoken(address.base)}/<wbr><span>#/tv/{code}</span></p>
        <LinkBox {link} label={t("together-tv-link")} />
      </Reachable>
      <a class="button" href="#/tv/{code}" target="_blank" rel="noopener">{t("together-tv-here")}</a>
    </div>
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
