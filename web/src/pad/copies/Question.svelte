<!-- @component Shows how two copies of a game differ, and asks which one holds. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { Copy } from "../../history/game";
  import { type Question, settle, type TakeBack, tellApart } from "../../history/questions.svelte";
  import { signed, t } from "../../lib/platform/i18n.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import { toast } from "../../lib/ui/notify.svelte";
  import { dayOf } from "../days";
  import { type PadGame, resultOfGame } from "../game/game";
  import { copyOf, padGameOf } from "../game/played";
  import { completed, differences } from "./differences";

  interface Props {
    question: Question;
    /** What was answered here, if the question is no longer open. */
    answer?: { text: string; takeBack: TakeBack };
    onanswer: (answer: Props["answer"]) => void;
  }
  const { question, answer, onanswer }: Props = $props();
  const { one, other } = $derived(question);
  const ours = $derived(padGameOf(one ?? other));
  const theirs = $derived(completed(ours, padGameOf(other)));
  const kind = $derived(!one ? "deleted" : one.id === other.id ? "differs" : "alike");
  let shown = $state(4);
  let section = $state<HTMLElement>();

  const totalsOf = (game: PadGame) => resultOfGame(game).totals.map(signed).join(", ");
  const rows = $derived([
    { what: t("pad-column-total"), one: totalsOf(ours), other: totalsOf(theirs) },
    ...differences(ours, theirs),
  ]);

  async function say(given: Props["answer"]) {
    onanswer(given);
    await tick();
    section?.focus();
  }

  const choose = (right: Copy | null, text: string) => say({ text, takeBack: settle(question, right) });

  function takeBack() {
    if (answer?.takeBack()) say(undefined);
    else toast(t("pad-copy-too-late"));
  }
</script>

<section class="copies stack no-print" tabindex="-1" bind:this={section}>
  <p>
    <b>{[ours.playedAt && dayOf(ours.playedAt), ours.players.join(", ")].filter(Boolean).join(" · ")}</b><br>
    {answer?.text ?? t(`pad-copy-${kind}`)}
  </p>
  {#if answer}
    <button type="button" class="button small" onclick={takeBack}>{t("pad-undo")}</button>
  {:else if !one}
    <p>{t("pad-column-total")}: {totalsOf(theirs)}</p>
    <div class="row">
      <Button label={t("pad-copy-stay-deleted")} onclick={() => choose(null, t("pad-copy-stays-deleted"))} />
      <Button label={t("pad-bring-back")} onclick={() => choose(other, t("pad-brought-back"))} />
    </div>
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
        {#each rows.slice(0, shown) as row, index (index)}
          <tr>
            <th scope="row">{row.what}</th>
            <td>{row.one}</td>
            <td>{row.other}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if rows.length > shown}
      <Button label={t("pad-show-more")} look="quiet small" onclick={() => (shown = rows.length)} />
    {/if}
    <div class="row">
      <Button label={t("pad-copy-keep")} onclick={() => choose(one, t("pad-copy-kept"))} />
      <Button
        label={t("pad-copy-replace")}
        onclick={() => choose(other.on_screen ? other : copyOf(theirs), t("pad-copy-replaced"))}
      />
      {#if kind === "alike"}
        <Button
          label={t("pad-copy-keep-both")}
          onclick={() => say({ text: t("pad-copy-both"), takeBack: tellApart(question) })}
        />
      {/if}
    </div>
  {/if}
</section>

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
  .row > :global(*) {
    flex: 1 1 10rem;
  }
  .copies > :global(.small) {
    justify-self: start;
  }
</style>
