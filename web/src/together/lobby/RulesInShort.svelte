<script lang="ts">
  import { duration, isLong } from "../../club/slow/pace";
  import { houseInShort } from "../../lib/house/words";
  import { t } from "../../lib/platform/i18n.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import type { TableView } from "../../net/types";

  const { view }: { view: TableView } = $props();
</script>

<ul>
  <li><Icon name="cards" />{t("together-length", { rounds: view.hand_sizes.length, cards: view.rules.max_hand })}</li>
  <li><Icon name="flag" />{t(`ui-lead-${view.rules.lead}`)}</li>
  {#each houseInShort(view.rules) as rule (rule)}
    <li><Icon name="home" />{rule}</li>
  {/each}
  {#if view.pace === "slow"}
    <li><Icon name="calendar" />{t("slow-pace-slow")}</li>
  {/if}
  {#if view.clock && isLong(view.clock.seconds)}
    <li><Icon name="clock" />{t("together-clock")}: {duration(view.clock.seconds)}</li>
  {:else if view.clock}
    <li><Icon name="clock" />{t("together-clock-is", { seconds: view.clock.seconds })}</li>
  {/if}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.4em;
    font-weight: 700;
  }
  li {
    display: flex;
    gap: 0.5em;
  }
</style>
