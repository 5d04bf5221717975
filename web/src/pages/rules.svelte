<!-- @component The rulebook, or the house rules of a company that plays on this device. -->
<script lang="ts">
  import { companies } from "../history/companies";
  import { loadHistory } from "../history/opening";
  import { isolated, t } from "../lib/platform/i18n.svelte";
  import { houseOf, RULEBOOK } from "../lib/rules";
  import Page from "../lib/ui/Page.svelte";
  import Rulebook from "../table/Rulebook.svelte";

  const housed = $derived(new Map([...companies()].filter(([, { rules }]) => houseOf(rules))));
  let picked = $state<string>();
  const shown = $derived(picked ?? [...housed].find(([, { isPlaying }]) => isPlaying)?.[0] ?? "");
  void loadHistory();
</script>

<Page title={t("rules-title")}>
  {#if housed.size}
    <label class="panel field">
      {t("house-whose")}
      <select bind:value={() => shown, (key) => (picked = key)}>
        <option value="">{t("house-scoring-rulebook")}</option>
        {#each housed as [key, { names }] (key)}
          <option value={key}>{names.map(isolated).join(", ")}</option>
        {/each}
      </select>
    </label>
  {/if}
  <div class="panel"><Rulebook rules={housed.get(shown)?.rules ?? RULEBOOK} /></div>
</Page>
