<!-- @component A link to copy or share. Plain http has neither a clipboard nor a share sheet. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { toast } from "../../lib/ui/notify.svelte";

  const { link, label }: { link: string; label: string } = $props();
  let field: HTMLInputElement;

  async function copy() {
    field.focus();
    field.setSelectionRange(0, link.length);
    let copied = true;
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      copied = document.execCommand("copy");
    }
    toast(t(copied ? "together-copied" : "together-copy-by-hand"));
  }

  // Closing the share sheet counts as a failure.
  const share = () => navigator.share({ url: link }).catch(() => {});
</script>

<div class="link abreast">
  <input readonly value={link} aria-label={label} bind:this={field} onfocus={() => field.select()}>
  <button type="button" class="button" onclick={copy}><Icon name="link" />{t("together-copy")}</button>
  {#if "share" in navigator}
    <IconButton icon="upload" label={t("together-share")} onclick={share} />
  {/if}
</div>

<style>
  .link {
    gap: 0.4rem;
  }
  input {
    flex: 1;
    width: 0;
    background: var(--paper-sunk);
    text-overflow: ellipsis;
  }
  .button {
    padding-inline: 0.7em;
  }
</style>
