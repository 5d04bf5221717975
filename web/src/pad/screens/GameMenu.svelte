<script lang="ts">
  import { tick } from "svelte";
  import { t } from "../../lib/platform/i18n.svelte";
  import { go } from "../../lib/platform/router.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import type { IconName } from "../../lib/ui/icons";
  import { exportCsv } from "../files/csv";
  import { fitsLength, isComplete, type PadGame, type Setup } from "../game/game";
  import { change, removePadGame } from "../game/store.svelte";
  import SetupFields from "./SetupFields.svelte";

  const { game, onclose }: { game: PadGame; onclose: () => void } = $props();
  const form = $props.id();
  let setup = $state<Setup | null>(null);
  let fields = $state<SetupFields>();
  let misfit = $state(false);
  let deleting = $state(false);

  function edit() {
    const { players, firstDealer, maxHand, lead } = game;
    setup = { players: [...players], firstDealer, maxHand, lead };
  }

  function save(event: SubmitEvent) {
    event.preventDefault();
    const checked = fields?.checked();
    misfit = !!checked && !fitsLength(game, checked.maxHand);
    if (!checked || misfit) return;
    change(game, { ...checked, endedEarly: game.endedEarly && game.rounds.length < 2 * checked.maxHand });
    onclose();
  }

  function setEnded(endedEarly: boolean) {
    change(game, { endedEarly });
    onclose();
  }

  function printSheet() {
    onclose();
    tick().then(() => print());
  }

  function remove() {
    removePadGame(game.id);
    go("/", { replace: true });
  }
</script>

{#snippet entry(icon: IconName, label: string, onclick: () => void)}
  <button type="button" class={["button entry", { danger: icon === "trash" }]} {onclick}>
    <Icon name={icon} />{label}
  </button>
{/snippet}

{#if setup}
  <Dialog title={t("pad-edit")} {onclose}>
    <form id={form} class="stack" onsubmit={save}>
      <SetupFields bind:setup bind:this={fields} seated />
    </form>
    {#snippet actions()}
      {#if misfit}
        <p class="problem" role="alert">{t("pad-length-misfit")}</p>
      {/if}
      <button type="submit" class="button primary" {form}>{t("pad-save")}</button>
    {/snippet}
  </Dialog>
{:else if deleting}
  <Dialog title={t("pad-delete")} {onclose}>
    <p>{t("pad-delete-question")}</p>
    {#snippet actions()}
      <button type="button" class="button" onclick={onclose}>{t("ui-cancel")}</button>
      <button type="button" class="button danger" onclick={remove}>{t("pad-delete-yes")}</button>
    {/snippet}
  </Dialog>
{:else}
  <Dialog title={t("pad-this-game")} {onclose}>
    <div class="stack">
      {@render entry("pencil", t("pad-edit"), edit)}
      {@render entry("print", t("pad-print"), printSheet)}
      {@render entry("download", t("pad-export"), () => exportCsv(game))}
      {#if game.endedEarly}
        {@render entry("play", t("pad-resume"), () => setEnded(false))}
      {:else if game.rounds.length && !isComplete(game)}
        {@render entry("flag", t("pad-end-now"), () => setEnded(true))}
      {/if}
      {@render entry("trash", t("pad-delete"), () => (deleting = true))}
    </div>
  </Dialog>
{/if}

<style>
  .entry {
    justify-content: start;
    text-align: start;
  }
</style>
