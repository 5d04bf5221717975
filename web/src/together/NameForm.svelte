<!-- @component Asks for a name, and keeps it in the field when the server refuses it. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import { Task } from "../lib/ui/task.svelte";

  interface Props {
    label: string;
    action: string;
    name?: string;
    onsubmit: (name: string) => Promise<unknown>;
  }
  let { label, action, name = "", onsubmit }: Props = $props();
  const id = $props.id();
  const task = new Task();
  const { busy, problem } = $derived(task);

  function submit() {
    task.run(async () => {
      if (!name.trim()) throw new Error(t("together-name-missing"));
      await onsubmit(name.trim());
    });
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
