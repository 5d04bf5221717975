<!-- @component All that a company can agree on, at a glance. -->
<script lang="ts">
  import { t } from "../platform/i18n.svelte";
  import { endsBlind, type Rules } from "../rules";
  import Icon from "../ui/Icon.svelte";
  import Example from "./Example.svelte";
  import Hill from "./Hill.svelte";
  import { bidsInWords, lengthInWords, outcomesInWords } from "./words";

  const { rules }: { rules: Rules } = $props();
</script>

<div class="stack in-force">
  <Hill {rules} />
  <ul class="column">
    <li><Icon name="cards" />{lengthInWords(rules)}. {t(endsBlind(rules) ? "ui-blind-round" : "house-no-blind")}.</li>
    <li><Icon name="people" />{bidsInWords(rules)}</li>
    <li><Icon name="flag" />{t(`ui-lead-${rules.lead}`)}.</li>
    <li><Icon name="sheet" />{t("pad-paper-scoring", outcomesInWords(rules))}</li>
  </ul>
  <Example {rules} />
</div>

<style>
  ul {
    gap: 0.5em;
  }
  li {
    display: flex;
    gap: 0.6em;
  }
</style>
