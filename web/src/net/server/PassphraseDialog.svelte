<script lang="ts" module>
  import { mount, unmount } from "svelte";
  import PassphraseDialog from "./PassphraseDialog.svelte";

  /** Empty if the player gives up. */
  export function askForPassphrase(problem: string): Promise<string> {
    return new Promise((resolve) => {
      const ondone = (typed: string) => unmount(dialog).then(() => resolve(typed));
      const dialog = mount(PassphraseDialog, { target: document.body, props: { problem, ondone } });
    });
  }
</script>

<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";

  const { problem, ondone }: { problem: string; ondone: (typed: string) => void } = $props();
  const id = $props.id();
  let typed = $state("");

  function submit() {
    if (typed.trim()) ondone(typed.trim());
  }
</script>

<Dialog title={t("net-passphrase")} onclose={() => ondone("")}>
  <form class="stack" onsubmit={submit}>
    <label class="field">
      {t("net-passphrase-text")}
      <input
        bind:value={typed}
        required
        autocapitalize="none"
        autocomplete="off"
        spellcheck="false"
        enterkeyhint="go"
        aria-invalid={problem !== ""}
        aria-describedby={problem ? id : undefined}
        data-autofocus
      >
    </label>
    {#if problem}
      <p class="problem" role="alert" {id}>{problem}</p>
    {/if}
    <button type="submit" class="button primary big">{t("net-passphrase-send")}</button>
  </form>
</Dialog>
