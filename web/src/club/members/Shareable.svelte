<!-- @component A route as a QR code and a link, with its code to type if it has one. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import { address, spoken } from "../../together/links/address.svelte";
  import LinkBox from "../../together/links/LinkBox.svelte";
  import QrCode from "../../together/links/QrCode.svelte";
  import Reachable from "../../together/links/Reachable.svelte";
  import Code from "../../together/lobby/Code.svelte";

  const { route, label, code }: { route: string; label: string; code?: string } = $props();
  const link = $derived(address.link(route));
</script>

<Reachable>
  <figure><QrCode text={link} label={t("club-qr")} /></figure>
  <LinkBox {link} {label} />
  {#if code}
    <p class="muted">{t("club-or-type", { address: spoken(address.base) })}</p>
    <p class="letters"><Code {code} /></p>
  {/if}
</Reachable>

<style>
  figure {
    justify-self: center;
    width: min(12rem, 34vh);
  }
  .letters {
    font-size: min(5.6vw, 1.8rem);
    text-align: center;
  }
</style>
