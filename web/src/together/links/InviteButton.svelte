<!-- @component Asks, and then opens the server to the home network. -->
<script lang="ts">
  import { tick } from "svelte";
  import { t } from "../../lib/platform/i18n.svelte";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import { attempt } from "../../lib/ui/task.svelte";
  import { address } from "./address.svelte";

  const { big = false }: { big?: boolean } = $props();
  let asking = $state(false);
  let button = $state<HTMLElement>();

  /** The focus passes from the button to what takes its place. */
  async function open() {
    const place = button?.parentElement;
    await attempt(address.openToHomeNetwork());
    await tick();
    place?.querySelector<HTMLElement>("input, button")?.focus();
  }
</script>

<button type="button" class={["button sunny", { big }]} bind:this={button} onclick={() => (asking = true)}>
  <Icon name="phone" />{t("together-invite")}
</button>
{#if asking}
  <Confirm
    title={t("together-open-title")}
    text={t("together-open-text")}
    yes={t("together-open")}
    onyes={open}
    onclose={() => (asking = false)}
  />
{/if}
