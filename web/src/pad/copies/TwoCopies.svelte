<!-- @component Shows how two copies of a game differ, and asks which one holds. -->
<script lang="ts">
  import { tick } from "svelte";
  import { signed, t } from "../../lib/platform/i18n.svelte";
  import { toast } from "../../lib/ui/notify.svelte";
  import { dayOf } from "../days";
  import { type PadGame, resultOfGame } from "../game/game";
  import { padGame, removePadGame, savePadGame, undo } from "../game/store";
  import { type Conflict, completed, replaceGame } from "./adding";
  import { differences } from "./differences";

  const { id, theirs }: Conflict = $props();
  const ours = $derived(padGame(id));
  let answer = $state<"kept" | "replaced" | "both" | null>(null);
  /** The game as the answer left it: undo must take back nothing that came later. */
  let replaced: PadGame | null = null;
  let shown = $state(8);
  let section = $state<HTMLElement>();

  const totalsOf = (game: PadGame) => resultOfGame(game).totals.map(signed).join(", ");
  const rows = $derived.by(() => {
    if (!ours) return [];
    const totals = { what: t("pad-column-total"), one: totalsOf(ours), other: totalsOf(theirs) };
    return [...(totals.one === totals.other ? [] : [totals]), ...differences(ours, completed(ours, theirs))];
  });

  async function settle(chosen: typeof answer) {
    answer = chosen;
    await tick();
    section?.focus();
  }

  function replace() {
    if (!ours || !replaceGame(ours, theirs)) return;
    replaced = padGame(id);
    settle("replaced");
  }

  function keepBoth() {
    if (savePadGame(theirs)) settle("both");
    else toast(t("pad-no-room"), "error");
  }

  function takeBack() {
    if (answer === "both") removePadGame(theirs.id);
    if (answer !== "replaced" || (replaced && undo(replaced))) settle(null);
  }
</script>

{#if ours}
  <section class="copies stack" tabindex="-1" bind:this={section}>
    <p>
      <b>{[ours.playedAt && dayOf(ours.playedAt), ours.players.join(", ")].filter(Boolean).join(" · ")}</b><br>
      {answer ? t(`pad-copy-${answer}`) : t(id === theirs.id ? "pad-copy-differs" : "pad-copy-alike")}
    </p>
    {#if answer}
      <button type="button" class="button small" onclick={takeBack}>{t("pad-undo")}</button>
    {:else}
      <table>
        <thead>
          <tr>
            <td></td>
            <th scope="col">{t("pad-copy-here")}</th>
            <th scope="col">{t("pad-copy-other")}</th>
          </tr>
        </thead>
        <tbody>
          {#each rows.slice(0, shown) as { what, one, other }, index (index)}
            <tr>
              <th scope="row">{what}</th>
              <td>{one}</td>
              <td>{other}</td>
            </tr>
          {/each}
        </tbody>
        <caption>
          {t("pad-copy-legend")}
        </caption>
      </table>
      {#if rows.length > shown}
        <button type="button" class="button quiet small" onclick={() => (shown = rows.length)}>
          {t("pad-show-more")}
        </button>
      {/if}
      <div class="row">
        <button type="button" class="button" onclick={() => settle("kept")}>{t("pad-copy-keep")}</button>
        <button type="button" class="button" onclick={replace}>{t("pad-copy-replace")}</button>
        {#if id !== theirs.id}
          <button type="button" class="button" onclick={keepBoth}>{t("pad-copy-keep-both")}</button>
        {/if}
      </div>
    {/if}
  </section>
{/if}

<style>
  .copies {
    gap: 0.6rem;
    padding: 0.7rem;
    border-radius: var(--radius);
    background: var(--sun-soft);
    outline: none;
    overflow-wrap: anywhere;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: 0.875rem;
    line-height: 1.2;
  }
  th,
  td {
    padding: 0.3rem 0.2rem;
    border-bottom: 1px solid var(--sun-edge);
    text-align: start;
  }
  caption {
    padding-top: 0.3rem;
    font-size: 0.8rem;
    text-align: start;
    caption-side: bottom;
  }
  .row > * {
    flex: 1 1 10rem;
  }
  .small {
    justify-self: start;
  }
</style>
