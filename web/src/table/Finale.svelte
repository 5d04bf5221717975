<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../lib/platform/i18n.svelte";
  import EndScreen from "../lib/sheet/EndScreen.svelte";
  import type { Result } from "../lib/sheet/result";
  import Button from "../lib/ui/Button.svelte";
  import Page from "../lib/ui/Page.svelte";
  import type { TableView } from "../net/types";
  import { winnersInWords } from "./words";

  interface Props {
    view: TableView;
    here: number[];
    result: Result;
    onrematch?: () => void;
    ondownload?: () => void;
    endActions?: Snippet;
    /** Those that are seldom wanted. */
    endMore?: Snippet;
    endFirst?: Snippet;
    endExtra?: Snippet;
  }
  const { view, here, result, onrematch, ondownload, endActions, endMore, endFirst, endExtra }: Props = $props();
  let isMoreOpen = $state(false);
</script>

<Page title={t("table-game-over")} wide>
  <EndScreen {result} {here} headline={winnersInWords(view)} first={endFirst}>
    {#if view.practice && view.kind !== "challenge"}
      <p class="muted">{t("table-practice-note")}</p>
    {/if}
    {@render endExtra?.()}
    {#snippet actions()}
      {#if onrematch}
        <Button icon="again" label={t("table-rematch")} look="primary" onclick={onrematch} />
      {/if}
      {@render endActions?.()}
      {#if endMore || ondownload}
        <Button
          icon={isMoreOpen ? "up" : "down"}
          label={t("pad-more")}
          look="quiet"
          aria-expanded={isMoreOpen}
          onclick={() => (isMoreOpen = !isMoreOpen)}
        />
      {/if}
      {#if isMoreOpen}
        {@render endMore?.()}
        {#if ondownload}
          <Button icon="download" label={t("table-download")} onclick={ondownload} />
        {/if}
      {/if}
    {/snippet}
  </EndScreen>
</Page>

<style>
  p {
    text-align: center;
  }
</style>
