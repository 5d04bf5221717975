<!-- @component Shows links only once other devices can follow them. Until then it offers to open the server to them. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../lib/platform/i18n.svelte";
  import { address } from "./address.svelte";
  import InviteButton from "./InviteButton.svelte";

  const { children }: { children: Snippet } = $props();
  // Without an answer, the page's own address is the best guess.
  const loading = address.load().catch(() => {});
</script>

{#await loading then}
  {#if address.info?.reachable !== false}
    {@render children()}
  {:else if address.info.can_invite}
    <p>{t("together-closed")}</p>
    <InviteButton big />
  {:else}
    <p>{t("together-unreachable")}</p>
  {/if}
{/await}
