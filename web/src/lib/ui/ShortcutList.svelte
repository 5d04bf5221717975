<script lang="ts">
  import { t } from "../platform/i18n.svelte";
  import { shortcuts } from "../platform/shortcuts.svelte";
  import Dialog from "./Dialog.svelte";

  const SIGNS: Record<string, string> = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", " ": "␣" };
  const written = (key: string) => SIGNS[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  const lines = $derived([
    { keys: ["Tab"], label: t("ui-key-tab") },
    { keys: ["Enter"], label: t("ui-key-enter") },
    ...shortcuts.all.map(({ keys, shown, label }) => ({ keys: shown ? [shown] : keys.map(written), label })),
    { keys: ["Esc"], label: t("ui-close") },
    { keys: ["?"], label: t("ui-keys") },
  ]);
</script>

<Dialog title={t("ui-keys")} onclose={() => (shortcuts.listOpen = false)}>
  <dl>
    {#each lines as { keys, label }, index (index)}
      <dt class="wrapping">
        {#each keys as key (key)}
          <kbd>{key}</kbd>
        {/each}
      </dt>
      <dd>{label}</dd>
    {/each}
  </dl>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(40%) 1fr;
    gap: 0.5em 0.8em;
    align-items: center;
  }
  dt {
    gap: 0.2em;
  }
  kbd {
    min-width: 1.9em;
    padding: 0.1em 0.45em;
    border: 1px solid var(--edge);
    border-bottom-width: 3px;
    border-radius: 0.4em;
    background: var(--paper-raised);
    font: 800 0.9em var(--font);
    text-align: center;
  }
</style>
