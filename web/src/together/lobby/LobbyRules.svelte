<script lang="ts">
  import { untrack } from "svelte";
  import * as v from "valibot";
  import PaceChoice from "../../club/slow/PaceChoice.svelte";
  import { rulesFor } from "../../club/slow/pace";
  import { companies, companyOf } from "../../history/companies";
  import { loadHistory } from "../../history/opening";
  import { t } from "../../lib/platform/i18n.svelte";
  import { release } from "../../lib/platform/release";
  import { stored } from "../../lib/platform/storage";
  import { houseOf, RULEBOOK } from "../../lib/rules";
  import RulesChoice from "../../lib/ui/RulesChoice.svelte";
  import { isDeviceCode } from "../../net/device/status.svelte";
  import type { TableSession } from "../../net/session.svelte";
  import type { Schemas, TableRules, TableView } from "../../net/types";
  import { changeTable } from "../actions";
  import { peopleAt } from "../seats";

  const { session, view }: { session: TableSession; view: TableView } = $props();
  const youngest = $derived(view.first_dealer === null ? null : view.seats[view.first_dealer].id);
  // A control whose change was refused goes back to what the table says.
  let refusals = $state(0);
  const change = async (what: Schemas["TableChange"]) => (await changeTable(session, what)) || refusals++;
  // A second change builds on the first, even before the server has answered.
  let wanted = $state.raw<TableRules | null>(null);

  /** Whether the latest lobby's rules were chosen by hand, or have followed the company. It outlasts a reload. */
  const origin = stored("lobby-rules", { code: "", byHand: false }, v.object({ code: v.string() }));
  let chosen = $state(untrack(() => (origin.read().code === view.code ? origin.read().byHand : !!houseOf(view.rules))));
  const known = $derived(companies());
  const names = $derived(peopleAt(view).map(({ name }) => name));
  const usual = $derived((names.length > 1 && known.get(companyOf(names))?.rules) || RULEBOOK);
  let isLoaded = $state(false);
  void loadHistory().then(() => (isLoaded = true));

  async function changeRules(rules: TableRules) {
    wanted = rules;
    origin.write({ code: view.code, byHand: chosen });
    // What was refused is not asked for again by itself.
    if (!(await changeTable(session, { rules }))) [chosen, refusals] = [true, refusals + 1];
    if (wanted === rules) wanted = null;
  }
</script>

{#key refusals}
  {#if !isDeviceCode(view.code)}
    <PaceChoice
      pace={view.pace}
      onchange={(pace) => change({ pace, clock: null, rules: rulesFor(pace, view.rules) })}
    />
  {:else if !release.server}
    <p class="muted">{t("device-needs-server")}</p>
  {/if}
  <RulesChoice
    slow={view.pace === "slow"}
    rules={wanted ?? view.rules}
    usual={isLoaded ? usual : undefined}
    bind:chosen
    players={Math.max(2, view.seats.length)}
    people={names.length}
    onchange={changeRules}
  />
  <label class="field">
    {t("together-youngest")}
    <select bind:value={() => youngest, (youngest) => change({ youngest })}>
      <option value={null}>{t("together-by-lot")}</option>
      {#each view.seats as { id, name } (id)}
        <option value={id}>{name}</option>
      {/each}
    </select>
  </label>
{/key}
