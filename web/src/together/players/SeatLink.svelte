<!-- @component A private link that carries a seat to another device. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../lib/platform/i18n.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import { address } from "../links/address.svelte";
  import LinkBox from "../links/LinkBox.svelte";
  import QrCode from "../links/QrCode.svelte";
  import Reachable from "../links/Reachable.svelte";

  interface Props {
    code: string;
    token: string;
    name: string;
    onclose: () => void;
    children?: Snippet;
  }
  const { code, token, name, onclose, children }: Props = $props();
  const link = $derived(address.link(`seat/${code}/${token}`));
</script>

<Dialog title={t("together-seat-link-title", { name })} {onclose} stack>
  <Reachable>
    <p>{t("together-seat-link-text")}</p>
    <p class="secret">{t("together-seat-link-secret")}</p>
    <figure><QrCode text={link} label={t("together-seat-qr")} /></figure>
    <LinkBox {link} label={t("together-seat-link")} />
  </Reachable>
  {@render children?.()}
</Dialog>

<style>
  figure {
    justify-self: center;
    width: min(14rem, 38vh);
  }
  .secret {
    padding: 0.5rem 0.8rem;
    border-radius: var(--radius);
    background: var(--sun-soft);
    font-weight: 700;
  }
</style>
