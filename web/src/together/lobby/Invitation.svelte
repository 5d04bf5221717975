<!-- @component The three ways to a table: a QR code, a code to say aloud, and a link. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import { relays } from "../../net/relay/status.svelte";
  import { isGuestAt, isRelayed } from "../../net/relay/tables";
  import { address, spoken } from "../links/address.svelte";
  import LinkBox from "../links/LinkBox.svelte";
  import QrCode from "../links/QrCode.svelte";
  import Reachable from "../links/Reachable.svelte";
  import Code from "./Code.svelte";

  const { code }: { code: string } = $props();
  const link = $derived(address.link(`t/${code}`));
  const byLinkAlone = $derived(isRelayed(code));
</script>

<Reachable>
  {#if byLinkAlone && relays.lost && !isGuestAt(code)}
    <p class="problem" role="alert">{t("relay-none-for-host")}</p>
  {/if}
  <div class={["ways", { byLinkAlone }]}>
    <figure>
      <QrCode text={link} label={t("together-qr")} />
    </figure>
    <p><b>{t("together-scan")}</b></p>
    {#if byLinkAlone}
      <p class="muted">{t("relay-keep-open")}</p>
    {:else}
      <p class="muted">{t("together-or-type", { address: spoken(address.base) })}</p>
      <p class="tiles"><Code {code} /></p>
    {/if}
  </div>
  <LinkBox {link} label={t("together-link")} />
</Reachable>

<style>
  .ways {
    display: grid;
    grid-template-columns: min(44%, 11rem) minmax(0, 1fr);
    gap: 0.3rem 0.9rem;
    align-items: center;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  figure {
    grid-row: span 2;
  }
  .muted {
    align-self: start;
    font-size: 0.9rem;
  }
  .tiles {
    grid-column: span 2;
    margin-top: 0.5rem;
    font-size: min(2.1rem, 9.5vw);
    text-align: center;
  }
  /* An address should not break in the middle. */
  @media (max-width: 26rem) {
    figure {
      grid-row: auto;
    }
    .muted {
      grid-column: span 2;
      text-align: center;
    }
    .tiles {
      margin-top: 0;
    }
  }
  /* Its link is longer, and so its QR code finer. */
  .byLinkAlone {
    grid-template-columns: minmax(0, 1fr);
    text-align: center;
  }
  .byLinkAlone figure {
    width: min(100%, 14rem);
    margin: auto;
  }
  .byLinkAlone .muted {
    grid-column: auto;
  }
</style>
