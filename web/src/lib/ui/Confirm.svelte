<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../platform/i18n.svelte";
  import Dialog from "./Dialog.svelte";
  import { attempt } from "./task.svelte";

  interface Props {
    title: string;
    text: string;
    yes?: string;
    danger?: boolean;
    onyes: () => unknown;
    onclose: () => void;
    children?: Snippet;
  }
  const { title, text, yes = title, danger = false, onyes, onclose, children }: Props = $props();

  function agree() {
    void attempt(Promise.resolve(onyes()));
    onclose();
  }
</script>

<Dialog {title} {onclose} stack>
  <p>{text}</p>
  {@render children?.()}
  {#snippet actions()}
    <button type="button" class="button" onclick={() => onclose()}>{t("ui-cancel")}</button>
    <button type="button" class={["button", danger ? "danger" : "primary"]} onclick={agree}>{yes}</button>
  {/snippet}
</Dialog>
