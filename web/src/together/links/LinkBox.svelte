<!-- @component A link to copy or share, after a `message` if there is one. Plain http has neither a clipboard nor a share sheet. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { toast } from "../../lib/ui/notify.svelte";

  const { link, label, message }: { link: string; label: string; message?: string } = $props();
  const text = $derived(message ? `${message}\n${link}` : link);
  let field = $state<HTMLInputElement | HTMLTextAreaElement>();

  async function copy() {
    field?.focus();
    field?.setSelectionRange(0, text.length);
    let copied = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      copied = document.execCommand("copy");
    }
    toast(t(copied ? "together-copied" : "together-copy-by-hand"));
  }

  // Closing the share sheet counts as a failure.
  const share = () => navigator.share(message ? { text } : { url: link }).catch(() => {});
</script>

<div class="link abreast">
  {#if message}
    <textarea readonly value={text} aria-label={label} rows="7" bind:this={field}></textarea>
  {:else}
    <input readonly value={link} aria-label={label} bind:this={field} onfocus={() => field?.select()}>
  {/if}
  <button type="button" class="button" onclick={copy}><Icon name="link" />{t("together-copy")}</button>
  {#if "share" in navigator}
    <IconButton icon="upload" label={t("together-share")} onclick={share} />
  {/if}
</div>

<style>
  .link {
    flex-wrap: wrap;
    gap: 0.4rem;
    justify-content: center;
  }
  textarea {
    width: 100%;
    background: var(--paper-sunk);
    resize: none;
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
