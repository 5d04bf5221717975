<!-- @component A link to one of the app's pages, for somebody elsewhere. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import Dialog from "../lib/ui/Dialog.svelte";
  import { address } from "../together/links/address.svelte";
  import LinkBox from "../together/links/LinkBox.svelte";

  interface Props {
    title: string;
    help: string;
    route: string;
    message?: string;
    onclose: () => void;
  }
  const { title, help, route, message, onclose }: Props = $props();
  const isLocal = $derived(["localhost", "127.0.0.1", "[::1]"].includes(new URL(address.base).hostname));
  // Without an answer, the page's own address is the best guess.
  address.load().catch(() => {});
</script>

<Dialog {title} {onclose} stack>
  <p>{help}</p>
  <LinkBox link={address.link(route)} label={title} {message} />
  {#if isLocal}
    <p class="muted">{t("challenge-local")}</p>
  {/if}
</Dialog>
