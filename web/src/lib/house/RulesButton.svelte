<!-- @component Shows the rules in force, for whoever does not choose them here. -->
<script lang="ts">
  import { t } from "../platform/i18n.svelte";
  import { houseOf, type Rules } from "../rules";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import InForce from "./InForce.svelte";

  const { rules, compact = false }: { rules: Rules; compact?: boolean } = $props();
  const label = $derived(t(houseOf(rules) ? "house-title" : "rules-title"));
  let open = $state(false);
</script>

{#if compact}
  <IconButton icon="book" {label} onclick={() => (open = true)} />
{:else}
  <Button icon="book" {label} onclick={() => (open = true)} />
{/if}
{#if open}
  <Dialog title={label} onclose={() => (open = false)}><InForce {rules} /></Dialog>
{/if}
