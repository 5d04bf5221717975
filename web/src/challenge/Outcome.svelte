<!-- @component A finished game beside the results of others with its cards, one at a time. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Says from "../coach/Says.svelte";
  import Scores from "../coach/Scores.svelte";
  import type { ScreenGame } from "../history/game";
  import type { Rival } from "../history/shelves";
  import { signed, t } from "../lib/platform/i18n.svelte";
  import { resultOf, totalOf } from "./challenges";
  import SideBySide from "./SideBySide.svelte";

  interface Props {
    game: ScreenGame;
    rivals: Rival[];
    /** The rounds are shown at once. */
    open?: boolean;
    children?: Snippet;
  }
  const { game, rivals, open = false, children }: Props = $props();
  const id = $props.id();
  let rival = $derived(rivals[0]);
  const ranked = $derived([...rivals].sort((one, other) => totalOf(other.lines) - totalOf(one.lines)));
  const whole = $derived([resultOf(game), rival]);
  // A game that was ended early is compared as far as it went.
  const rounds = $derived(Math.min(...whole.map(({ lines }) => lines.length)));
  const [own, other] = $derived(whole.map((each) => ({ ...each, lines: each.lines.slice(0, rounds) })));
  const lead = $derived(totalOf(own.lines) - totalOf(other.lines));
</script>

<div class="stack outcome">
  {#if rivals.length > 1}
    <fieldset class="row" aria-labelledby={id}>
      <b {id}>{t("challenge-compare")}</b>
      {#each ranked as each, at (at)}
        <button
          type="button"
          class={["button small", { sunny: each === rival }]}
          aria-pressed={each === rival}
          onclick={() => (rival = each)}
        >
          <bdi class="clipped">{each.name}</bdi>
          {signed(totalOf(each.lines))}{each.helped ? "*" : ""}
        </button>
      {/each}
    </fieldset>
  {/if}
  <Scores scores={[own, other].map(({ name, lines }) => ({ name, total: totalOf(lines) }))} />
  <Says mood={lead >= 0 ? "cheer" : "happy"}>
    <p>
      {lead
        ? t("challenge-ahead", { name: (lead > 0 ? own : other).name, points: Math.abs(lead) })
        : t("challenge-level")}
    </p>
    {#if whole.some(({ lines }) => lines.length > rounds)}
      <p class="muted">{t("challenge-so-far", { round: rounds })}</p>
    {/if}
    {#each [own, other].filter(({ helped }) => helped) as { name }, at (at)}
      <p class="muted">{rivals.length > 1 ? "* " : ""}{t("challenge-helped", { name })}</p>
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
