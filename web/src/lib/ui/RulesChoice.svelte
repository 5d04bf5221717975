<!-- @component A game's length, with the minutes that it takes, its lead rule, and its house rules. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { daysFor, HOURS_FOR_A_MOVE, minutesFor } from "../house/duration";
  import HouseRules from "../house/HouseRules.svelte";
  import Length from "../house/Length.svelte";
  import { t } from "../platform/i18n.svelte";
  import { areSame, handsOf, houseOf, LEADS, plain, type Rules } from "../rules";
  import Choice from "./Choice.svelte";

  interface Props {
    rules: Rules;
    /** What this company has played by last. Its house rules, or the lack of them, follow by themselves. */
    usual?: Rules;
    /** Whether somebody has chosen, after which nothing changes by itself. */
    chosen?: boolean;
    players?: number;
    /** How many of the players are not bots. */
    people?: number;
    slow?: boolean;
    onchange: (rules: Rules) => void;
  }
  let { rules, usual, chosen = $bindable(), players = 4, people = players, slow = false, onchange }: Props = $props();
  const usualText = $derived(usual && JSON.stringify(plain(usual)));

  $effect(() => {
    if (!usualText) return;
    untrack(() => {
      if (usual && !chosen && (houseOf(usual) || houseOf(rules)) && !areSame(usual, rules)) onchange(usual);
    });
  });

  function choose(changed: Rules) {
    chosen = true;
    onchange(changed);
  }

  function describe(each: Rules): string {
    const rounds = handsOf(each).length;
    return slow
      ? t("slow-length", { rounds, days: daysFor(each, Math.max(2, people)), hours: HOURS_FOR_A_MOVE })
      : t("ui-length-value", { rounds, cards: each.max_hand, minutes: minutesFor(each, players, people) });
  }
</script>

<Length {rules} {describe} onchange={choose} />
<div class="field">
  <Choice
    label={t("ui-lead")}
    options={LEADS}
    nameOf={(lead) => t(`ui-lead-choice-${lead}`)}
    value={rules.lead}
    onchange={(lead) => choose({ ...rules, lead })}
  />
  <p class="muted">{t(`ui-lead-about-${rules.lead}`)}</p>
</div>
<HouseRules {rules} {usual} onchange={choose} />

<style>
  p {
    font-size: 0.9em;
    font-weight: 600;
  }
</style>
