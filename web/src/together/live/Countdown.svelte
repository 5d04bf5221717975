<script lang="ts">
  import { onMount } from "svelte";
  import { duration, isLong } from "../../club/slow/pace";
  import { t } from "../../lib/platform/i18n.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import { announce } from "../../lib/ui/notify.svelte";

  const HURRY_SECONDS = 10;
  /** `endsAt` counts as `performance.now()` does, so a device's wrong time does not matter. */
  const { endsAt, most, own }: { endsAt: number; most: number; own: boolean } = $props();
  let now = $state(performance.now());
  const seconds = $derived(Math.max(0, Math.min(most, Math.round((endsAt - now) / 1000))));
  const label = $derived(isLong(seconds) ? duration(seconds) : t("together-seconds-left", { seconds }));

  onMount(() => {
    const ticker = setInterval(() => (now = performance.now()), 250);
    return () => clearInterval(ticker);
  });
  $effect(() => {
    if (own && seconds === HURRY_SECONDS) announce(label);
  });
</script>

<span class={{ hurry: seconds <= HURRY_SECONDS }} role="timer" aria-label={label}
  ><Icon name="clock" />{isLong(seconds) ? duration(seconds, "narrow") : seconds}</span
>

<style>
  span {
    display: inline-flex;
    gap: 0.15em;
    align-items: center;
    padding: 0.15em 0.45em 0.15em 0.15em;
    border-radius: 1em;
    background: var(--paper-raised);
    color: var(--ink);
    font-weight: 800;
    font-variant-numeric: tabular-nums;
    line-height: 1;
    box-shadow: 0 0 0 1px var(--edge);
  }
  .hurry {
    background: #a52a1b;
    color: #fff;
  }
</style>
