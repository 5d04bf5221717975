<!-- @component Shows links only once other devices can follow them. Until then it offers to open the server to them. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../lib/Icon.svelte";
  import { t } from "../lib/i18n.svelte";
  import { attempt } from "./actions";
  import { address } from "./address.svelte";
  import Confirm from "./Confirm.svelte";

  const { children }: { children: Snippet } = $props();
  let asking = $state(false);
  // Without an answer, the page's own address is the best guess.
  const loading = address.load().catch(() => {});
</script>

{#await loading then}
  {#if address.info?.reachable !== false}
    {@render children()}
  {:else if address.info.can_invite}
    <p>{t("together-closed")}</p>
    <button type="button" class="button sunny big" onclick={() => (asking = true)}>
      <Icon name="phone" />{t("together-invite")}
    </button>
  {:else}
    <p>{t("together-unreachable")}</p>
  {/if}
{/await}
{#if asking}
  <Confirm
    title={t("together-open-title")}
    text={t("together-open-text")}
    yes={t("together-open")}
    onyes={() => attempt(address.openToHomeNetwork())}
    onclose={() => (asking = false)}
  />
{/if}
