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

  const HOURS_FOR_A_MOVE = 4;

  /** A slow game's: each person bids once a round, and plays every card but the hand's last. */
  export const daysFor = (maxHand: number, people: number) =>
    Math.ceil((people * (maxHand * maxHand + 1) * HOURS_FOR_A_MOVE) / 24);
</script>

<script lang="ts">
  import { t } from "../platform/i18n.svelte";
  import Choice from "./Choice.svelte";

  interface Props {
    rules: GameRules;
    players?: number;
    /** How many of the players are not bots. */
    people?: number;
    slow?: boolean;
    disabled?: boolean;
    onchange: (rules: GameRules) => void;
  }
  const { rules, players = 4, people = players, slow = false, disabled = false, onchange }: Props = $props();
  const id = $props.id();
  let maxHand = $derived(rules.max_hand);
  const length = $derived(
    slow
      ? t("slow-length", { rounds: 2 * maxHand, days: daysFor(maxHand, Math.max(2, people)), hours: HOURS_FOR_A_MOVE })
      : t("ui-length-value", { rounds: 2 * maxHand, cards: maxHand, minutes: minutesFor(maxHand, players, people) }),
  );
  const LEADS = ["bidder", "winner"] as const;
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
    options={LEADS}
    nameOf={(lead) => t(`ui-lead-choice-${lead}`)}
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
