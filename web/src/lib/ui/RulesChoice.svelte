<!-- @component A game's length, with the minutes that it takes, and its lead rule. -->
<script lang="ts" module>
  export interface GameRules {
    lead: "bidder" | "winner";
    max_hand: number;
  }

  /** An estimate: seconds for each card and bid, for each trick to be read, and for each deal and summary. */
  export function minutesFor(maxHand: number, players: number, people: number): number {
    const [tricks, rounds] = [maxHand * maxHand + 1, 2 * maxHand];
    const seconds = (tricks + rounds) * (people * 3.5 + (players - people) * 0.75) + tricks * 2.25 + rounds * 8;
    return Math.max(1, Math.round(seconds / 60));
  }
</script>

<script lang="ts">
  import { t } from "../platform/i18n.svelte";
  import Choice from "./Choice.svelte";

  interface Props {
    rules: GameRules;
    players?: number;
    /** How many of the players are not bots. */
    people?: number;
    disabled?: boolean;
    onchange: (rules: GameRules) => void;
  }
  const { rules, players = 4, people = players, disabled = false, onchange }: Props = $props();
  const id = $props.id();
  let maxHand = $derived(rules.max_hand);
  const length = $derived(
    t("ui-length-value", { rounds: 2 * maxHand, cards: maxHand, minutes: minutesFor(maxHand, players, people) }),
  );
  const leads = $derived(
    (["bidder", "winner"] as const).map((value) => ({ value, label: t(`ui-lead-choice-${value}`) })),
  );
</script>

<div class="field">
  <label for={id}>{t("ui-length")}</label>
  <input
    {id}
    type="range"
    min="1"
    max="10"
    {disabled}
    aria-valuetext={length}
    bind:value={maxHand}
    onchange={() => onchange({ ...rules, max_hand: maxHand })}
  >
  <p class="muted" aria-hidden="true">{length}</p>
</div>
<div class="field">
  <Choice
    label={t("ui-lead")}
    options={leads}
    value={rules.lead}
    {disabled}
    onchange={(lead) => onchange({ ...rules, lead })}
  />
  <p class="muted">{t(`ui-lead-about-${rules.lead}`)}</p>
</div>

<style>
  input {
    width: 100%;
    height: 2rem;
    cursor: pointer;
  }
  p {
    font-size: 0.9em;
    font-weight: 600;
  }
</style>
