<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import Choice from "../../lib/ui/Choice.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import { MAX_HAND, MAX_PLAYERS, MIN_PLAYERS, range } from "../game/rules";
  import PaperSheet from "./PaperSheet.svelte";

  const counts = range(MAX_PLAYERS + 1).slice(MIN_PLAYERS);
  let seats = $state(4);
  let maxHand = $state(MAX_HAND);
</script>

<div class="no-print">
  <Page title={t("pad-paper")}>
    <section class="panel stack">
      <Choice label={t("pad-names")} options={counts} bind:value={seats} />
      <label class="field">
        {t("ui-length")}
        <select bind:value={maxHand}>
          {#each range(MAX_HAND).reverse() as index (index)}
            <option value={index + 1}>{t("pad-length-of", { rounds: 2 * index + 2, count: index + 1 })}</option>
          {/each}
        </select>
      </label>
      <Button icon="print" label={t("pad-print")} look="primary big" onclick={() => print()} />
    </section>
    <div class="preview" role="img" aria-label={t("pad-paper-preview")}><PaperSheet {seats} {maxHand} /></div>
  </Page>
</div>
<div class="paper only-print"><PaperSheet {seats} {maxHand} /></div>

<style>
  .preview {
    padding: 5%;
    border-radius: 0.3rem;
    background: #fff;
    box-shadow: var(--shadow);
  }
</style>
