<!-- @component Shows links only once other devices can follow them. Until then it offers to open the server to them. -->
<script lang="ts">
  import { type Snippet, tick } from "svelte";
  import Icon from "../lib/Icon.svelte";
  import { t } from "../lib/i18n.svelte";
  import { attempt } from "./actions";
  import { address } from "./address.svelte";
  import Confirm from "./Confirm.svelte";

  const { children }: { children: Snippet } = $props();
  let asking = $state(false);
  // Without an answer, the page's own address is the best guess.
  const loading = address.load().catch(() => {});
  let button = $state<HTMLElement>();

  /** The focus passes from the button to the link that takes its place. */
  async function open() {
    const place = button?.parentElement;
    await attempt(address.openToHomeNetwork());
    await tick();
    place?.querySelector("input")?.focus();
  }
</script>

{#await loading then}
  {#if address.info?.reachable !== false}
    {@render children()}
  {:else if address.info.can_invite}
    <p>{t("together-closed")}</p>
    <button type="button" class="button sunny big" bind:this={button} onclick={() => (asking = true)}>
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
    onyes={open}
    onclose={() => (asking = false)}
  />
{/if}
