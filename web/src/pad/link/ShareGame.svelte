<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import LinkBox from "../../together/links/LinkBox.svelte";
  import type { PadGame } from "../game/game";
  import { packed } from "./packing";

  interface Props {
    game: PadGame;
    /** Its address, if this is another page. */
    pad?: string;
    onclose: () => void;
  }
  const { game, pad = location.origin + location.pathname, onclose }: Props = $props();
  const link = $derived(`${pad}#/shared/${packed(game)}`);
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
</script>

<Dialog title={t("pad-share")} {onclose} stack>
  <p>{t("pad-share-help")}</p>
  <LinkBox {link} label={t("pad-share")} />
  {#if isLocal}
    <p class="muted">{t("pad-share-local")}</p>
  {/if}
</Dialog>
