<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import ErrorNotice from "../../lib/ui/ErrorNotice.svelte";
  import Toggle from "../../lib/ui/Toggle.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { obstacle, pushWanted, renewPush, switchOff, switchOn } from "./push";

  const isOn = () => pushWanted.read() && globalThis.Notification?.permission === "granted";
  const task = new Task();
  let checked = $state(isOn());
  // Offline, nothing can be said of it.
  const asking = obstacle().catch(() => undefined);
  renewPush().catch(() => {});

  async function toggle(on: boolean) {
    await task.run(on ? switchOn : switchOff);
    checked = isOn();
  }
</script>

{#await asking then why}
  {#if why}
    <p class="muted"><small>{t(`push-not-${why}`)}</small></p>
  {:else if why === null}
    <Toggle label={t("push-switch")} bind:checked disabled={task.busy} onchange={toggle} />
    <ErrorNotice problem={task.problem} />
  {/if}
{/await}
