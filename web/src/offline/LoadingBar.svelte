<!-- @component How far the engine has got. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import { engine } from "../net/device/status.svelte";

  const percent = $derived(Math.round(100 * engine.progress));
  const starting = $derived(engine.state === "starting" && (engine.progress > 0 || engine.stored !== false));
  const text = $derived(
    t(starting ? "device-starting" : engine.state === "cut" ? "device-download-cut" : "device-downloading", {
      percent,
    }),
  );
</script>

<div class="progress">
  <p>{text}</p>
  <div class="bar" role="progressbar" aria-label={text} aria-valuenow={starting ? undefined : percent}>
    <span class={{ starting }} style:width="{starting ? 100 : Math.max(percent, 4)}%"></span>
  </div>
</div>

<style>
  .progress {
    display: grid;
    flex: 1;
    gap: 0.35rem;
    font-weight: 700;
  }
  .bar {
    height: 0.7rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--paper-sunk);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  span {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
    transition: width 0.3s;
  }
  .starting {
    animation: breathe 1s infinite alternate;
  }
  @keyframes breathe {
    to {
      opacity: 0.45;
    }
  }
</style>
