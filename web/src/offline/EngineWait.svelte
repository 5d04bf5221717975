<!-- @component Floats over any screen that is waiting for the engine. -->
<script lang="ts">
  import { engine } from "../net/device/status.svelte";
  import LoadingBar from "./LoadingBar.svelte";
</script>

{#if engine.awaitedBy && (engine.state === "downloading" || engine.state === "starting")}
  <aside class="panel"><LoadingBar /></aside>
{/if}

<style>
  aside {
    position: fixed;
    z-index: 90;
    inset: auto 0.75rem calc(0.75rem + env(safe-area-inset-bottom));
    max-width: 26rem;
    margin: 0 auto;
    /* A start from the snapshot is over before this shows. */
    animation: pop-in 0.25s 0.8s backwards;
    pointer-events: none;
  }
</style>
