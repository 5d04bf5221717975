<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../lib/platform/i18n.svelte";
  import { shortcuts } from "../lib/platform/shortcuts.svelte";
  import Button from "../lib/ui/Button.svelte";
  import Dialog from "../lib/ui/Dialog.svelte";
  import Icon from "../lib/ui/Icon.svelte";
  import SpeedChoice from "../lib/ui/SpeedChoice.svelte";
  import type { Panel } from "./keys";

  const { open, extra }: { open: (panel: Panel | null) => void; extra?: Snippet<[() => void]> } = $props();
  const close = () => open(null);

  function listKeys() {
    close();
    shortcuts.listOpen = true;
  }
</script>

<Dialog title={t("table-menu")} onclose={close} stack>
  <SpeedChoice />
  <div class="entries">
    {@render extra?.(close)}
    <Button icon="book" label={t("rules-title")} onclick={() => open("rules")} />
    <Button icon="settings" label={t("ui-settings")} onclick={() => open("settings")} />
    <Button icon="keyboard" label={t("ui-keys")} onclick={listKeys} />
    <a class="button" href="#/"><Icon name="home" />{t("ui-home")}</a>
  </div>
</Dialog>

<style>
  .entries {
    display: grid;
    gap: 0.55rem;
  }
</style>
