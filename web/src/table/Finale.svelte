<script lang="ts">
  import type { Snippet } from "svelte";
  import EndScreen from "../lib/EndScreen.svelte";
  import Icon from "../lib/Icon.svelte";
  import { t } from "../lib/i18n.svelte";
  import Page from "../lib/Page.svelte";
  import type { Result } from "../lib/result";
  import type { TableView } from "../net/types";

  interface Props {
    view: TableView;
    result: Result;
    onrematch?: () => void;
    ondownload?: () => void;
    endActions?: Snippet;
    endExtra?: Snippet;
  }
  const { view, result, onrematch, ondownload, endActions, endExtra }: Props = $props();
</script>

<Page title={t("table-game-over")} wide>
  <EndScreen {result} handSizes={view.hand_sizes}>
    {#if view.practice}
      <p class="muted">{t("table-practice-note")}</p>
    {/if}
    {@render endExtra?.()}
    {#snippet actions()}
      {#if onrematch}
        <button type="button" class="button primary" onclick={onrematch}>
          <Icon name="again" />{t("table-rematch")}
        </button>
      {/if}
      {@render endActions?.()}
      {#if ondownload}
        <button type="button" class="button" onclick={ondownload}><Icon name="download" />{t("table-download")}</button>
      {/if}
    {/snippet}
  </EndScreen>
</Page>

<style>
  p {
    text-align: center;
  }
</style>
