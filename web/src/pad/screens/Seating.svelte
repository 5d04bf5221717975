<!-- @component Who is at the table in which rounds, and in which order. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { t } from "../../lib/platform/i18n.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import Toggle from "../../lib/ui/Toggle.svelte";
  import { isOver, type PadGame } from "../game/game";
  import { nameProblem, normalizeName } from "../game/names";
  import { MAX_NAMES, MAX_PLAYERS } from "../game/rules";
  import { isThere, lastRound, newPlace, nextRound, placesOf, reseated, seatingProblem } from "../game/seating";
  import { change } from "../game/store";
  import Stretch from "./Stretch.svelte";

  const { game, onclose }: { game: PadGame; onclose: () => void } = $props();
  const form = $props.id();
  // If another tab changes the game meanwhile, these places no longer fit it, and nothing is written.
  const shown = untrack(() => game);
  const [next, end] = [nextRound(shown), lastRound(shown)];
  const playing = !isOver(shown) && next <= end;
  let mending = $state(false);
  let places = $state(placesOf(shown));
  let problem = $state("");
  const present = $derived(places.filter((place) => isThere(place, Math.min(next, end))).length);

  const focus = (id: string) => tick().then(() => document.getElementById(`${form}-${id}`)?.focus());

  function move(at: number, step: 1 | -1) {
    const to = (at + step + places.length) % places.length;
    places.splice(to, 0, ...places.splice(at, 1));
    focus(`move${step}-${to}`);
  }

  async function add() {
    places.push(newPlace(shown));
    await focus(`name-${places.length - 1}`);
    document.activeElement?.closest("li")?.scrollIntoView({ block: "nearest" });
  }

  function toggle(at: number) {
    problem = "";
    if (places[at].first < next) places[at].last = places[at].last < end ? end : next - 1;
    else places.splice(at, 1);
  }

  function onsubmit() {
    const tidy = places
      .map((place) => ({
        ...place,
        name: place.seat === null ? normalizeName(place.name) : place.name,
        start: place.start || 0,
      }))
      .filter((place) => place.name);
    const hasNew = tidy.some((place) => place.seat === null);
    problem = seatingProblem(shown, tidy) ?? (hasNew ? nameProblem(tidy.map((place) => place.name))?.text : "") ?? "";
    if (problem) return;
    change(shown, reseated(shown, tidy));
    onclose();
  }
</script>

<Dialog title={t("pad-seating")} {onclose}>
  <form id={form} class="stack" {onsubmit} onchange={() => (problem = "")}>
    <p class="muted">
      {t("pad-seating-help")}
      {playing ? t("pad-seating-from", { round: next + 1 }) : ""}
    </p>
    <ol class="column">
      {#each places as place, at (place)}
        {const name = $derived(place.name || t("pad-name-of", { number: at + 1 }))}
        <li class={{ away: place.last < end }}>
          <div class="who">
            {#if place.seat === null}
              <input
                id="{form}-name-{at}"
                aria-label={t("pad-name-of", { number: at + 1 })}
                placeholder={t("pad-name-of", { number: at + 1 })}
                autocomplete="off"
                autocapitalize="words"
                spellcheck="false"
                dir="auto"
                bind:value={place.name}
                oninput={() => (problem = "")}
              >
            {:else}
              <bdi>{place.name}</bdi>
            {/if}
            {#if playing}
              <button type="button" class="button small" onclick={() => toggle(at)}>
                <span class="sr-only">{name}:</span>
                {place.first < next ? t(place.last < end ? "pad-stays" : "pad-leaves") : t("pad-remove")}
              </button>
            {/if}
          </div>
          <IconButton
            id="{form}-move-1-{at}"
            icon="up"
            label={t("pad-move-up", { name })}
            onclick={() => move(at, -1)}
          />
          <IconButton
            id="{form}-move1-{at}"
            icon="down"
            label={t("pad-move-down", { name })}
            onclick={() => move(at, 1)}
          />
          <Stretch game={shown} bind:place={places[at]} {name} whole={mending} />
        </li>
      {/each}
    </ol>
    {#if (playing || mending) && present < MAX_PLAYERS && places.length < MAX_NAMES}
      <Button icon="plus" label={t("pad-add-player")} onclick={add} />
    {/if}
    {#if shown.rounds.length}
      <Toggle label={t("pad-seating-mend")} bind:checked={mending} />
    {/if}
  </form>
  {#snippet actions()}
    {#if problem}
      <p class="problem" role="alert">{problem}</p>
    {/if}
    <Button label={t("pad-save")} look="primary" type="submit" {form} />
  {/snippet}
</Dialog>

<style>
  ol {
    gap: 0.4rem;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    gap: 0.4rem 0.3rem;
    align-items: center;
    padding: 0.4rem 0.4rem 0.5rem 0.6rem;
    border-radius: var(--radius);
    background: var(--paper-sunk);
  }
  .who {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 0.5rem;
    align-items: center;
    justify-content: space-between;
  }
  bdi {
    min-width: 0;
    font-weight: 800;
    overflow-wrap: anywhere;
  }
  .away bdi {
    color: var(--ink-soft);
    text-decoration: line-through;
  }
  .who input {
    flex: 1 1 7rem;
    width: 0;
  }
  .muted {
    font-size: 0.875rem;
  }
</style>
