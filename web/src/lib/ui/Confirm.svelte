<script lang="ts">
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
  }
  const { title, text, yes = title, danger = false, onyes, onclose }: Props = $props();

  function agree() {
    void attempt(Promise.resolve(onyes()));
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <p>{text}</p>
  {#snippet actions()}
    <button type="button" class="button" onclick={() => onclose()}>{t("ui-cancel")}</button>
    <button type="button" class={["button", danger ? "danger" : "primary"]} onclick={agree}>{yes}</button>
  {/snippet}
</Dialog>
