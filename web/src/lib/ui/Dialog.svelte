<!-- @component A modal dialog. It is open while it exists: `{#if open}<Dialog onclose={…}>`. -->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import { t } from "../platform/i18n.svelte";
  import { closeOnBack } from "../platform/router.svelte";
  import IconButton from "./IconButton.svelte";
  import Notices from "./Notices.svelte";
  import { notices, setDialogs } from "./notify.svelte";

  interface Props {
    title: string;
    onclose: () => void;
    wide?: boolean;
    /** Sets its parts apart. */
    stack?: boolean;
    children: Snippet;
    actions?: Snippet;
  }
  const { title, onclose, wide = false, stack = false, children, actions }: Props = $props();
  const id = $props.id();
  const self = Symbol();
  let element: HTMLDialogElement;
  let body: HTMLElement;

  onMount(() => {
    const leaveHistory = closeOnBack(() => onclose());
    element.showModal();
    (element.querySelector<HTMLElement>("[data-autofocus]") ?? body).focus({ preventScroll: true });
    setDialogs([...notices.dialogs, self]);
    // Only a press that also began outside closes it: selecting text may end there.
    let beganOutside = false;
    element.addEventListener("pointerdown", (event) => {
      beganOutside = event.target === element;
    });
    element.addEventListener("click", (event) => beganOutside && event.target === element && onclose());
    // A keyboard must be able to scroll a long text.
    body.tabIndex = 0;
    return () => {
      leaveHistory();
      queueMicrotask(() => setDialogs(notices.dialogs.filter((each) => each !== self)));
    };
  });

  /** `close` comes a frame after Escape, when a quick key may already have opened the next dialog. */
  function oncancel(event: Event): void {
    if (event.target !== element) return;
    event.preventDefault();
    onclose();
  }
</script>

<dialog bind:this={element} class={{ wide }} aria-labelledby={id} {oncancel} onclose={() => onclose()}>
  <header class="abreast">
    <h2 {id}>{title}</h2>
    <IconButton icon="close" label={t("ui-close")} onclick={() => onclose()} />
  </header>
  <div class="body" tabindex="-1" bind:this={body}><div class={{ stack }}>{@render children()}</div></div>
  {#if actions}
    <footer class="wrapping">{@render actions()}</footer>
  {/if}
  <Notices dialog={self} />
</dialog>

<style>
  dialog {
    width: min(28rem, 100vw - 1rem);
    max-width: none;
    max-height: calc(100dvh - 1rem);
    margin: auto;
    padding: 0;
    overflow: hidden;
    border: 0;
    border-radius: var(--radius-large);
    background: var(--paper);
    color: var(--ink);
    box-shadow: 0 1.5rem 4rem rgb(20 30 10 / 45%);
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
    animation: pop-in 0.22s var(--spring);
  }
  dialog::backdrop {
    background: rgb(16 32 18 / 55%);
  }
  .wide {
    width: min(46rem, 100vw - 1rem);
  }
  header {
    gap: 0.5rem;
    justify-content: space-between;
    padding: 0.7rem 0.7rem 0.3rem var(--gutter);
  }
  .body {
    padding: 0.3rem var(--gutter) var(--gutter);
    overflow: auto;
    overscroll-behavior: contain;
    outline: none;
  }
  footer {
    gap: 0.6rem;
    justify-content: flex-end;
    padding: 0.7rem var(--gutter) 0.9rem;
    border-top: 1px solid var(--line);
  }
</style>
