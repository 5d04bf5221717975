<!-- @component The names in seating order, who is youngest, and the rules. -->
<script lang="ts">
  import { tick } from "svelte";
  import { companies, companyOf } from "../../history/companies";
  import { t } from "../../lib/platform/i18n.svelte";
  import Avatar from "../../lib/ui/Avatar.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import RulesChoice from "../../lib/ui/RulesChoice.svelte";
  import { ruleFields, rulesOf, type Setup } from "../game/game";
  import { nameProblem, normalizeName } from "../game/names";
  import { MAX_PLAYERS, MIN_PLAYERS } from "../game/rules";

  interface Props {
    setup: Setup;
    /** In a game that has begun, people come and go elsewhere. */
    seated?: boolean;
  }
  let { setup = $bindable(), seated = false }: Props = $props();
  const id = $props.id();
  let problem = $state<ReturnType<typeof nameProblem>>(null);

  const known = $derived(seated ? null : companies());
  const usual = $derived(known?.get(companyOf(setup.players.map(normalizeName).filter(Boolean)))?.rules);

  const focus = (seat: number) => tick().then(() => document.getElementById(`${id}-${seat}`)?.focus());

  /** The setup with tidy names, or null after pointing at the invalid name. */
  export function checked(): Setup | null {
    const names = setup.players.map(normalizeName);
    // A field that was added and left empty is ignored.
    while (!seated && names.length > Math.max(MIN_PLAYERS, setup.firstDealer + 1) && !names.at(-1)) names.pop();
    problem = nameProblem(names);
    if (!problem) return { ...$state.snapshot(setup), players: names };
    focus(problem.seat);
    return null;
  }

  function add() {
    setup.players.push("");
    focus(setup.players.length - 1);
  }

  function remove(seat: number) {
    setup.players.splice(seat, 1);
    if (setup.firstDealer >= seat) setup.firstDealer = setup.firstDealer === seat ? 0 : setup.firstDealer - 1;
    problem = null;
    if (setup.players.length === MIN_PLAYERS || seat === setup.players.length) {
      tick().then(() => document.getElementById(`${id}-add`)?.focus());
    }
  }

  /** Enter goes on to the next name. In an empty last field it starts the game. */
  function onkeydown(event: KeyboardEvent, seat: number) {
    const isLast = seat === setup.players.length - 1;
    if (event.key !== "Enter" || event.isComposing || seated) return;
    if (isLast && (!setup.players[seat].trim() || seat === MAX_PLAYERS - 1)) return;
    event.preventDefault();
    if (isLast) add();
    else focus(seat + 1);
  }
</script>

<fieldset class="column">
  <legend><b>{t("pad-names")}</b> <span class="muted">{t("pad-names-order")}</span></legend>
  {#each setup.players as _, seat (seat)}
    <div class="seat abreast">
      <Avatar {seat} />
      <input
        id="{id}-{seat}"
        aria-label={t("pad-name-of", { number: seat + 1 })}
        placeholder={t("pad-name-of", { number: seat + 1 })}
        aria-invalid={problem?.seat === seat}
        aria-describedby={problem?.seat === seat ? `${id}-problem` : undefined}
        autocomplete="off"
        autocapitalize="words"
        spellcheck="false"
        enterkeyhint="next"
        dir="auto"
        bind:value={setup.players[seat]}
        oninput={() => (problem = null)}
        onkeydown={(event) => onkeydown(event, seat)}
      >
      {#if !seated && setup.players.length > MIN_PLAYERS}
        <IconButton icon="close" label={t("pad-remove-player", { number: seat + 1 })} onclick={() => remove(seat)} />
      {/if}
    </div>
    {#if problem?.seat === seat}
      <p class="problem" role="alert" id="{id}-problem">{problem.text}</p>
    {/if}
  {/each}
  {#if !seated && setup.players.length < MAX_PLAYERS}
    <Button icon="plus" label={t("pad-add-player")} id="{id}-add" onclick={add} />
  {/if}
</fieldset>

<label class="field">
  {t("pad-youngest")}
  <select bind:value={setup.firstDealer}>
    {#each setup.players as name, seat (seat)}
      <option value={seat}>{name.trim() || t("pad-name-of", { number: seat + 1 })}</option>
    {/each}
  </select>
</label>

<RulesChoice
  players={Math.min(setup.players.length, MAX_PLAYERS)}
  rules={rulesOf(setup)}
  {usual}
  onchange={(rules) => Object.assign(setup, ruleFields(rules))}
/>

<style>
  fieldset {
    gap: 0.45rem;
  }
  legend {
    padding: 0 0 0.4rem;
  }
  .seat {
    gap: 0.5rem;
  }
  input {
    flex: 1;
    width: 0;
  }
</style>
