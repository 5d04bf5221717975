<script lang="ts">
  import { notices } from "./notify.svelte";

  const { dialog }: { dialog?: symbol } = $props();
  const onTop = $derived(notices.dialogs.at(-1) === dialog);
</script>

<div class="toasts" role="status" aria-atomic="false">
  {#each onTop ? notices.toasts : [] as notice (notice.id)}
    <p class="toast {notice.kind}">{notice.text}</p>
  {/each}
</div>
<div class="sr-only announcements" role="log" aria-live="polite">
  {#each onTop ? notices.spoken : [] as notice (notice.id)}
    <p>{notice.text}</p>
  {/each}
</div>

<style>
  .toasts {
    position: fixed;
    z-index: 100;
    inset: calc(0.75rem + env(safe-area-inset-top)) 0.75rem auto;
    display: grid;
    gap: 0.4rem;
    justify-items: center;
    pointer-events: none;
  }
  .toast {
    max-width: min(28rem, 100%);
    padding: 0.65rem 1.1rem;
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--paper);
    font-weight: 700;
    box-shadow: var(--shadow);
    animation: pop-in 0.25s var(--spring);
  }
  .error {
    background: #a52a1b;
    color: #fff;
  }
  .announcements {
    position: fixed;
    top: 0;
  }
</style>
