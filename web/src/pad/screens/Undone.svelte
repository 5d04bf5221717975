<!-- @component Undoes and redoes, says what it was, and offers the way back. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { announce } from "../../lib/ui/notify.svelte";
  import { stepBetween } from "../copies/differences";
  import type { PadGame } from "../game/game";
  import { canRedo, redo, undo } from "../game/store";

  const { game }: { game: PadGame } = $props();
  /** It stands until the game next changes. */
  let said = $state<{ text: string; at: string } | null>(null);

  function say(text: string, now: PadGame) {
    said = { text, at: now.updatedAt };
    announce(text);
  }

  export function takeBack() {
    const before = game;
    const now = undo(before);
    if (now) say(t("pad-undone", { what: stepBetween(now, before) }), now);
  }

  export function doAgain() {
    const before = game;
    const now = redo(before);
    if (now) say(t("pad-redone", { what: stepBetween(before, now) }), now);
  }
</script>

{#if said?.at === game.updatedAt}
  <div class="undone abreast">
    <p>{said.text}</p>
    {#if canRedo(game)}
      <button type="button" class="button small" onclick={doAgain}>{t("pad-redo")}</button>
    {/if}
    <IconButton icon="close" label={t("ui-close")} onclick={() => (said = null)} />
  </div>
{/if}

<style>
  /* Over the round's heading, so that no key moves under a finger. */
  .undone {
    position: absolute;
    z-index: 5;
    left: 50%;
    gap: 0.4rem;
    width: min(32rem, 100vw - 1rem);
    padding: 0.4rem 0.4rem 0.5rem 0.7rem;
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--paper);
    translate: -50%;
    box-shadow: var(--shadow);
  }
  p {
    flex: 1;
    min-width: 0;
    font-size: 0.85rem;
    font-weight: 700;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .small {
    flex: none;
    padding-inline: 0.6rem;
  }
</style>
