<script lang="ts">
  import { tick } from "svelte";
  import { t } from "../../lib/platform/i18n.svelte";
  import { go } from "../../lib/platform/router.svelte";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import type { IconName } from "../../lib/ui/icons";
  import { exportCsv } from "../files/csv";
  import { fitsLength, isComplete, isOver, onDay, type PadGame, type Setup } from "../game/game";
  import { canRedo, change, removePadGame } from "../game/store";
  import ShareGame from "../link/ShareGame.svelte";
  import Seating from "./Seating.svelte";
  import SetupFields from "./SetupFields.svelte";

  const { game, onclose, onredo }: { game: PadGame; onclose: () => void; onredo: () => void } = $props();
  const form = $props.id();
  let setup = $state<Setup | null>(null);
  let fields = $state<SetupFields>();
  let misfit = $state(false);
  let day = $state("");
  let showing = $state<"seating" | "link" | "deleting" | null>(null);

  function edit() {
    const { players, firstDealer, maxHand, lead } = game;
    setup = { players: [...players], firstDealer, maxHand, lead };
    day = game.playedAt?.slice(0, 10) ?? "";
  }

  function save() {
    const checked = fields?.checked();
    misfit = !!checked && !fitsLength(game, checked.maxHand);
    if (!checked || misfit) return;
    const endedEarly = game.endedEarly && game.rounds.length < 2 * checked.maxHand;
    change(game, { ...checked, endedEarly, playedAt: onDay(game.playedAt, day) });
    onclose();
  }

  function setEnded(endedEarly: boolean) {
    change(game, { endedEarly });
    onclose();
  }

  function redo() {
    onredo();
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
      <label class="field">
        {t("pad-paper-date")}
        <input type="date" min="1901-01-01" max="2999-12-31" bind:value={day}>
      </label>
    </form>
    {#snippet actions()}
      {#if misfit}
        <p class="problem" role="alert">{t("pad-length-misfit")}</p>
      {/if}
      <button type="submit" class="button primary" {form}>{t("pad-save")}</button>
    {/snippet}
  </Dialog>
{:else if showing === "seating"}
  <Seating {game} {onclose} />
{:else if showing === "link"}
  <ShareGame {game} {onclose} />
{:else if showing === "deleting"}
  <Confirm
    title={t("pad-delete")}
    text={t("pad-delete-question")}
    yes={t("pad-delete-yes")}
    danger
    onyes={remove}
    {onclose}
  />
{:else}
  <Dialog title={t("pad-this-game")} {onclose} stack>
    {@render entry("pencil", t("pad-edit"), edit)}
    {@render entry("people", t("pad-seating"), () => (showing = "seating"))}
    {#if canRedo(game)}
      {@render entry("again", t("pad-redo"), redo)}
    {/if}
    {#if isOver(game)}
      {@render entry("link", t("pad-share"), () => (showing = "link"))}
    {/if}
    {@render entry("print", t("pad-print"), printSheet)}
    {@render entry("download", t("pad-export"), () => exportCsv(game))}
    {#if game.endedEarly}
      {@render entry("play", t("pad-resume"), () => setEnded(false))}
    {:else if game.rounds.length && !isComplete(game)}
      {@render entry("flag", t("pad-end-now"), () => setEnded(true))}
    {/if}
    {@render entry("trash", t("pad-delete"), () => (showing = "deleting"))}
  </Dialog>
{/if}

<style>
  .entry {
    justify-content: start;
    text-align: start;
  }
</style>
