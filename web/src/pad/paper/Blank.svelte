<script lang="ts">
  import { companies } from "../../history/companies";
  import HouseRules from "../../lib/house/HouseRules.svelte";
  import Length from "../../lib/house/Length.svelte";
  import { lengthInWords } from "../../lib/house/words";
  import { t } from "../../lib/platform/i18n.svelte";
  import { RULEBOOK } from "../../lib/rules";
  import Button from "../../lib/ui/Button.svelte";
  import Choice from "../../lib/ui/Choice.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import { MAX_PLAYERS, MIN_PLAYERS, range } from "../game/rules";
  import PaperSheet from "./PaperSheet.svelte";

  const counts = range(MAX_PLAYERS + 1).slice(MIN_PLAYERS);
  let seats = $state(4);
  let rules = $state.raw(RULEBOOK);
  const usual = [...companies().values()][0]?.rules;
</script>

<div class="no-print">
  <Page title={t("pad-paper")}>
    <section class="panel stack">
      <Choice label={t("pad-names")} options={counts} bind:value={seats} />
      <Length {rules} describe={lengthInWords} onchange={(chosen) => (rules = chosen)} />
      <HouseRules {rules} {usual} onchange={(chosen) => (rules = chosen)} />
      <Button icon="print" label={t("pad-print")} look="primary big" onclick={() => print()} />
    </section>
    <div class="preview" role="img" aria-label={t("pad-paper-preview")}><PaperSheet {seats} {rules} /></div>
  </Page>
</div>
<div class="paper only-print"><PaperSheet {seats} {rules} /></div>

<style>
  .preview {
    padding: 5%;
    border-radius: 0.3rem;
    background: #fff;
    box-shadow: var(--shadow);
  }
</style>
