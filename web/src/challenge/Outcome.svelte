<!-- @component A finished game beside the results of others with its cards, one at a time. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Says from "../coach/Says.svelte";
  import Scores from "../coach/Scores.svelte";
  import { presentName } from "../history/family.svelte";
  import type { ScreenGame } from "../history/game";
  import type { Rival } from "../history/shelves";
  import { signed, t } from "../lib/platform/i18n.svelte";
  import type { Rules } from "../lib/rules";
  import { linesOf, totalOf, wasHelped } from "./challenges";
  import SideBySide from "./SideBySide.svelte";

  interface Props {
    game: ScreenGame;
    rules: Rules;
    rivals: Rival[];
    /** The rounds are shown at once. */
    open?: boolean;
    children?: Snippet;
  }
  const { game, rules, rivals, open = false, children }: Props = $props();
  let chosen = $state(0);
  const rival = $derived(rivals[chosen] ?? rivals[0]);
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
  {#if rivals.length > 1}
    <select bind:value={chosen} aria-label={t("challenge-compare")}>
      {#each rivals as { name, lines }, at (at)}
        <option value={at}>{name}: {signed(totalOf(lines))}</option>
      {/each}
    </select>
  {/if}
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
  {@render children?.()}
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
