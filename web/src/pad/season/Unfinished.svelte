<!-- @component Says why a game that stops short is not in the season, and offers to end it. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import { isOver, type PadGame, sizesOf } from "../game/game";
  import { change } from "../game/store";

  const { game }: { game: PadGame } = $props();
</script>

{#if game.rounds.length && !isOver(game)}
  <p>{t("pad-season-unfinished", { round: game.rounds.length, count: sizesOf(game).length })}</p>
  <Button icon="flag" label={t("pad-end-now")} look="small" onclick={() => change(game, { endedEarly: true })} />
{/if}
