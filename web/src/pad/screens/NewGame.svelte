<script lang="ts">
  import { untrack } from "svelte";
  import { companyOf } from "../../history/companies";
  import { presentName } from "../../history/family.svelte";
  import { t } from "../../lib/platform/i18n.svelte";
  import { RULEBOOK } from "../../lib/rules";
  import Grasshopper from "../../lib/ui/Grasshopper.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import { type PadGame, ruleFields, type Setup, setupOf } from "../game/game";
  import { startPadGame } from "../game/store";
  import SetupFields from "./SetupFields.svelte";

  const { games }: { games: PadGame[] } = $props();
  const COMPANIES_SHOWN = 5;
  const NOBODY: Setup = { players: ["", ""], firstDealer: 0, ...ruleFields(RULEBOOK) };

  /** Under their present names, unless two of them have been merged. */
  function copyOf(other: Setup): Setup {
    const players = other.players.map(presentName);
    return { ...other, players: new Set(players).size < players.length ? [...other.players] : players };
  }

  /** The latest game of each set of names. */
  const companies = $derived.by(() => {
    const latest = new Map<string, Setup>();
    for (const game of games) {
      const setup = copyOf(setupOf(game));
      if (!latest.has(companyOf(setup.players))) latest.set(companyOf(setup.players), setup);
      if (latest.size === COMPANIES_SHOWN) break;
    }
    return [...latest.values()];
  });
  let setup = $state(copyOf(untrack(() => companies[0]) ?? NOBODY));
  let fields: SetupFields;

  function onsubmit() {
    const checked = fields.checked();
    if (checked) startPadGame(checked);
  }
</script>

{#snippet company(other: Setup, label: string)}
  {const chosen = $derived(companyOf(other.players) === companyOf(setup.players))}
  <button
    type="button"
    class={["button small", { sunny: chosen }]}
    aria-pressed={chosen}
    onclick={() => (setup = copyOf(other))}
  >
    <Icon name={chosen ? "check" : "people"} /><span class="clipped">{label}</span>
  </button>
{/snippet}

<form class="panel stack" {onsubmit}>
  <header>
    <div>
      <h2>{t("pad-new-game")}</h2>
      <p class="muted">{t("pad-intro")}</p>
    </div>
    <div class="hopper"><Grasshopper /></div>
  </header>
  {#if companies.length}
    <fieldset class="row" aria-label={t("pad-companies")}>
      {#each companies as other (companyOf(other.players))}
        {@render company(other, other.players.join(", "))}
      {/each}
      {@render company(NOBODY, t("pad-other-company"))}
    </fieldset>
  {/if}
  <SetupFields bind:setup bind:this={fields} />
  <button type="submit" class="button primary big"><Icon name="pencil" />{t("pad-start")}</button>
</form>

<style>
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 4.5rem;
    gap: 0.5rem;
    align-items: center;
  }
  .hopper {
    scale: -1 1;
  }
  fieldset {
    gap: 0.45rem;
  }
  .small {
    max-width: 100%;
  }
  span {
    line-height: 1.4;
  }
</style>
