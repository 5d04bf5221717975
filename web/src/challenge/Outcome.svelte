<!-- @component A finished game beside the result of whoever sent its cards. -->
<script lang="ts">
  import Says from "../coach/Says.svelte";
  import Scores from "../coach/Scores.svelte";
  import { presentName } from "../history/family.svelte";
  import type { ScreenGame } from "../history/game";
  import type { Rival } from "../history/shelves";
  import { t } from "../lib/platform/i18n.svelte";
  import type { Rules } from "../lib/rules";
  import { linesOf, totalOf, wasHelped } from "./challenges";
  import SideBySide from "./SideBySide.svelte";

  /** With `open`, the rounds are shown at once. */
  const {
    game,
    rules,
    rival,
    open = false,
  }: { game: ScreenGame; rules: Rules; rival: Rival; open?: boolean } = $props();
  const [seat] = $derived(game.table.seats);
  const own = $derived({
    name: presentName(game.players[seat]),
    lines: linesOf(game.rounds, seat, rules),
    helped: wasHelped(game),
  });
  // A game that was ended early is compared as far as it went.
  const other = $derived({ ...rival, lines: rival.lines.slice(0, own.lines.length) });
  const lead = $derived(totalOf(own.lines) - totalOf(other.lines));
</script>

<div class="stack outcome">
  <Scores scores={[own, other].map(({ name, lines }) => ({ name, total: totalOf(lines) }))} />
  <Says mood={lead >= 0 ? "cheer" : "happy"}>
    <p>
      {lead
        ? t("challenge-ahead", { name: (lead > 0 ? own : other).name, points: Math.abs(lead) })
        : t("challenge-level")}
    </p>
    {#if other.lines.length < rival.lines.length}
      <p class="muted">{t("daily-caveat-ended-early")}</p>
    {/if}
    {#each [own, other].filter(({ helped }) => helped) as { name }, at (at)}
      <p class="muted">{t("challenge-helped", { name })}</p>
    {/each}
  </Says>
  <details {open}>
    <summary>{t("challenge-rounds")}</summary>
    <SideBySide sides={[own, other]} />
  </details>
</div>

<style>
  summary {
    padding: 0.4rem 0;
    font-weight: 800;
    cursor: pointer;
  }
</style>
