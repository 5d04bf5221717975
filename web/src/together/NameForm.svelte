<!-- @component Asks for a name, and keeps it in the field when the server will not have it. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import { messageOf } from "../net/api";

  interface Props {
    label: string;
    action: string;
    name?: string;
    onsubmit: (name: string) => Promise<unknown>;
  }
  let { label, action, name = "", onsubmit }: Props = $props();
  const id = $props.id();
  let problem = $state("");
  let busy = $state(false);

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    problem = name.trim() ? "" : t("together-name-missing");
    if (problem) return;
    busy = true;
    try {
      await onsubmit(name.trim());
    } catch (error) {
      problem = messageOf(error);
    }
    busy = false;
  }
</script>

<form class="stack" onsubmit={submit}>
  <label class="field">
    {label}
    <input
      bind:value={name}
      autocomplete="nickname"
      enterkeyhint="go"
      aria-invalid={problem !== ""}
      aria-describedby={problem ? id : undefined}
      data-autofocus
    >
  </label>
  {#if problem}
    <p class="problem" role="alert" {id}>{problem}</p>
  {/if}
  <button type="submit" class="button primary big" aria-disabled={busy}>{action}</button>
</form>

<style>
  input {
    font-size: 1.25rem;
  }
</style>
