<!-- @component Hangs over the hand of a shared device until the next player has it. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import Avatar from "../../lib/ui/Avatar.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import { announce } from "../../lib/ui/notify.svelte";
  import { DOUBLE_TAP_MS } from "../../lib/ui/taps";

  /** `next` is absent while the others play. */
  const { next, onopen }: { next?: { seat: number; name: string; due: boolean }; onopen: () => void } = $props();
  const call = $derived(next && t(next.due ? "together-pass" : "together-cards-of", { name: next.name }));
  // The button takes the focus and hands it to a card, so a second Enter must find neither at once.
  let ready = $state(false);
  let lifting = $state(false);

  $effect(() => {
    ready = lifting = false;
    if (!call) return;
    announce(call);
    const timer = setTimeout(() => (ready = true), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (!lifting) return;
    const timer = setTimeout(onopen, DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  });

  function takeFocus(button: HTMLElement) {
    if (!document.querySelector("dialog[open]")) button.focus({ preventScroll: true });
  }
</script>

<div class={["curtain abreast", { lifting }]}>
  {#if next}
    <p class="pass abreast"><Avatar seat={next.seat} /><span>{call}</span></p>
    <button
      type="button"
      class="button sunny"
      aria-disabled={!ready || lifting}
      onclick={() => (lifting ||= ready)}
      {@attach takeFocus}
    >
      <Icon name="eye" />{t("together-show-cards")}
    </button>
  {:else}
    <p class="abreast">{t("together-cards-hidden")}</p>
  {/if}
</div>

<style>
  .curtain {
    gap: 0.8em;
    justify-content: center;
    width: 100%;
    height: 100%;
    padding: 0.7em 0.6em 0.5em;
    border-top: 0.35em solid #c98f14;
    border-radius: 0.8em 0.8em 0 0;
    color: #fff;
    font-size: clamp(0.95rem, 2.6vmin, 1.5rem);
    overflow: hidden;
    background: repeating-linear-gradient(90deg, #8a2a22, #a93a2d 1.1em, #8a2a22 2.2em);
    box-shadow:
      inset 0 0.7em 0.8em -0.4em rgb(0 0 0 / 40%),
      var(--shadow);
  }
  .lifting {
    opacity: 0;
    transition: opacity 0.4s ease-in;
  }
  p {
    gap: 0.5em;
    font-weight: 800;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  p:not(.pass) {
    text-align: center;
    text-wrap: balance;
  }
  .pass span {
    font: 700 1.15em / 1.05 var(--font-display);
  }
  button {
    flex: none;
    max-width: 45%;
    padding-inline: 0.6em;
  }
  button:focus-visible {
    outline-color: #fff;
  }
</style>
