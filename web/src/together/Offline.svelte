<!-- @component Says that the table cannot be reached, once that has lasted more than a moment. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import { announce } from "../lib/ui/notify.svelte";
  import { isGuestAt } from "../net/relay/tables";
  import type { TableSession } from "../net/session.svelte";

  const GRACE_MS = 1200;
  const { session, floating = false }: { session: TableSession; floating?: boolean } = $props();
  const offline = $derived(session.offlineMessage !== undefined && !isGuestAt(session.code));
  let shown = $state(false);

  $effect(() => {
    if (!offline) return;
    const timer = setTimeout(() => {
      shown = true;
      announce(t("together-offline"));
    }, GRACE_MS);
    return () => {
      clearTimeout(timer);
      if (shown) announce(t("together-online"));
      shown = false;
    };
  });
</script>

{#if shown}
  <p class={["offline abreast", { floating }]}><span></span>{t("together-offline")}</p>
{/if}

<style>
  p {
    gap: 0.6em;
    padding: 0.5em 1em;
    border-radius: 1.2em;
    background: #44566b;
    color: #fff;
    font-weight: 700;
    line-height: 1.2;
    box-shadow: var(--shadow);
  }
  .floating {
    position: fixed;
    z-index: 90;
    inset: calc(0.4rem + env(safe-area-inset-top)) 0.4rem auto;
    width: fit-content;
    margin: auto;
    font-size: max(0.95rem, 2.2vmin);
    pointer-events: none;
  }
  span {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    border: 0.2em solid;
    border-top-color: transparent;
    border-radius: 50%;
    animation: spin 1s linear infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
