<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import { go } from "../../lib/platform/router.svelte";
  import { RULEBOOK } from "../../lib/rules";
  import Choice from "../../lib/ui/Choice.svelte";
  import ErrorNotice from "../../lib/ui/ErrorNotice.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import RulesChoice from "../../lib/ui/RulesChoice.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { create } from "../../net/keys";
  import { asMember, OPENING_MS } from "../clubs";
  import Ticks from "../Ticks.svelte";
  import type { ClubView } from "../types";

  const { view }: { view: ClubView } = $props();
  const able = $derived(view.members.filter((each) => each.devices));
  let members = $state<string[]>([]);
  let games = $state(3);
  let size = $state(4);
  let rules = $state.raw({ ...RULEBOOK, max_hand: 5 });
  const tables = $derived(Math.ceil(members.length / size));
  const task = new Task();

  async function begin() {
    if (members.length < 4 || members.length > 60) throw new Error(t("evening-four-to-sixty"));
    const body = { members, games, rules, table_size: size };
    const { evening } = await create("POST clubs/{club}/evenings", { ...asMember(view.id), body }, OPENING_MS);
    go(`/evening/${evening}/${view.id}`, { replace: true });
  }
</script>

<section class="panel stack">
  <p>{t("evening-about")}</p>
  <Ticks label={t("evening-who")} members={able} bind:chosen={members} />
  <button type="button" class="button small" onclick={() => (members = able.map(({ id }) => id))}>
    <Icon name="check" />{t("season-everybody")}
  </button>
</section>
<section class="panel stack">
  <Choice label={t("season-column-games")} options={[1, 2, 3, 4, 5, 6]} bind:value={games} />
  <Choice label={t("evening-table-size")} options={[3, 4, 5, 6, 7]} bind:value={size} />
  {#if tables}
    <p class="muted">{t("evening-seating", { tables, bots: tables * size - members.length })}</p>
  {/if}
  <RulesChoice {rules} usual={view.rules} players={size} onchange={(chosen) => (rules = chosen)} />
  <ErrorNotice problem={task.problem} />
  <button type="button" class="button primary big" aria-disabled={task.busy} onclick={() => task.run(begin)}>
    <Icon name="play" />{t("evening-begin")}
  </button>
</section>
