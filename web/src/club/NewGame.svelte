<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../lib/platform/i18n.svelte";
  import { go } from "../lib/platform/router.svelte";
  import { RULEBOOK } from "../lib/rules";
  import Choice from "../lib/ui/Choice.svelte";
  import ErrorNotice from "../lib/ui/ErrorNotice.svelte";
  import Icon from "../lib/ui/Icon.svelte";
  import RulesChoice from "../lib/ui/RulesChoice.svelte";
  import { Task } from "../lib/ui/task.svelte";
  import { create } from "../net/keys";
  import { LEVELS, levelName, MAX_PLAYERS } from "../together/seats";
  import { asMember, OPENING_MS, refreshAfter } from "./clubs";
  import PaceChoice from "./slow/PaceChoice.svelte";
  import { clockName, clocksFor, type Pace, rulesFor } from "./slow/pace";
  import { tokenOf } from "./store";
  import Ticks from "./Ticks.svelte";
  import type { ClubView } from "./types";

  const { view }: { view: ClubView } = $props();
  let members = $state([untrack(() => view.you)]);
  let wantedBots = $state(0);
  let level = $state(LEVELS[1]);
  let pace = $state<Pace>("live");
  let clock = $state<number | null>(null);
  let rules = $state.raw(RULEBOOK);
  const room = $derived(Math.max(0, MAX_PLAYERS - members.length));
  const bots = $derived(Math.min(wantedBots, room));
  const players = $derived(members.length + bots);
  const task = new Task();

  function choosePace(chosen: Pace) {
    [pace, clock, rules] = [chosen, null, rulesFor(chosen, rules)];
  }

  async function begin() {
    if (!members.length || players < 2 || players > MAX_PLAYERS) throw new Error(t("club-two-to-seven"));
    const host = members.find((member) => tokenOf(view.id, member));
    const body = { members, bots: Array(bots).fill(level), rules, pace, clock, start: true };
    const opening = create("POST clubs/{club}/tables", { ...asMember(view.id, host), body }, OPENING_MS);
    const { code } = await refreshAfter(view.id, opening);
    go(host ? `/t/${code}` : `/club/${view.id}`, { replace: true });
  }
</script>

<section class="panel stack">
  <Ticks label={t("club-who-plays")} members={view.members.filter((each) => each.devices)} bind:chosen={members} />
  <Choice
    label={t("club-bots")}
    options={Array.from({ length: Math.min(room, MAX_PLAYERS - 1) + 1 }, (_, count) => count)}
    value={bots}
    onchange={(count) => (wantedBots = count)}
  />
  {#if bots}
    <label class="field">
      {t("together-level")}
      <select bind:value={level}>
        {#each LEVELS as each (each)}
          <option value={each}>{levelName(each)}</option>
        {/each}
      </select>
    </label>
  {/if}
</section>
<section class="panel stack">
  <PaceChoice {pace} onchange={choosePace} />
  <RulesChoice
    {rules}
    usual={view.rules}
    players={Math.max(2, players)}
    people={Math.max(1, members.length)}
    slow={pace === "slow"}
    onchange={(chosen) => (rules = chosen)}
  />
  <Choice label={t("together-clock")} options={clocksFor(pace, clock)} nameOf={clockName} bind:value={clock} />
  <ErrorNotice problem={task.problem} />
  <button type="button" class="button primary big" aria-disabled={task.busy} onclick={() => task.run(begin)}>
    <Icon name="play" />{t("start-deal")}
  </button>
</section>
