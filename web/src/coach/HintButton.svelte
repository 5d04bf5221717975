<!-- @component Asks for a hint, and puts it away again. For a seat that may have hints. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import { useShortcuts } from "../lib/platform/shortcuts.svelte";
  import IconButton from "../lib/ui/IconButton.svelte";
  import type { Hints } from "./hints.svelte";

  const { hints }: { hints: Hints } = $props();
  useShortcuts(() => (hints.allowed ? [{ keys: ["h"], label: t("hint-ask"), run: () => hints.toggle() }] : []));
</script>

{#if hints.allowed}
  <IconButton icon="hint" label={t("hint-ask")} aria-pressed={hints.open} onclick={() => hints.toggle()} />
{/if}
