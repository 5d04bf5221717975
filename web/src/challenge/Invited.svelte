<!-- @component A challenge, for whoever is playing here: to be taken, gone on with, or set beside their own result. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Says from "../coach/Says.svelte";
  import Scores from "../coach/Scores.svelte";
  import { playersHere, playingNow } from "../history/playing";
  import { challenges } from "../history/shelves";
  import { finishedAt } from "../history/tables";
  import WhoPlays from "../history/WhoPlays.svelte";
  import { houseInShort } from "../lib/house/words";
  import { listOf, t } from "../lib/platform/i18n.svelte";
  import { go } from "../lib/platform/router.svelte";
  import { handsOf } from "../lib/rules";
  import Button from "../lib/ui/Button.svelte";
  import ErrorNotice from "../lib/ui/ErrorNotice.svelte";
  import { Task } from "../lib/ui/task.svelte";
  import NameField from "../start/NameField.svelte";
  import {
    attemptAt,
    gamesWith,
    type Invitation,
    isOpenDay,
    isSameResult,
    keepResult,
    resultIn,
    resultOf,
    takeChallenge,
    totalOf,
  } from "./challenges";
  import Outcome from "./Outcome.svelte";
  import SendChallenge from "./SendChallenge.svelte";

  const { invitation }: { invitation: Invitation } = $props();
  const { sender, cards, lines, helped, rules, opponents, day } = $derived(invitation);
  const isNewHere = !playersHere().length;
  const name = $derived(playingNow());
  const code = $derived(attemptAt(invitation, name));
  const game = $derived(finishedAt(code ?? ""));
  const isOwn = $derived(
    gamesWith(cards, day, name).some((each) => isSameResult(resultOf(each), resultIn(invitation))),
  );
  const isAnswer = $derived(game && !isOwn && challenges.get(game.table.code)?.rival?.name !== sender);
  const task = new Task();

  $effect(() => {
    const [link, table] = [invitation, code];
    untrack(() => keepResult(link, table));
  });

  const take = () => task.run(async () => go(`/t/${await takeChallenge(invitation, name)}`));
</script>

{#if !isNewHere}
  <WhoPlays />
{/if}
<form class="panel stack" onsubmit={take}>
  <h2>{t(isAnswer ? "challenge-result" : "challenge-from", { name: sender })}</h2>
  {#if game && !isOwn}
    <Outcome {game} rivals={[resultIn(invitation)]} open />
  {:else}
    <p>
      {t("challenge-about", {
        count: handsOf(rules).length,
        opponents: listOf([...new Set(opponents)].map((level) => t(`ui-level-${level}`))),
      })}
    </p>
    <p class="muted small-print">{[t(`ui-lead-${rules.lead}`), ...houseInShort(rules)].join(" · ")}</p>
    <Scores scores={[...(isOwn ? [] : [{ name, total: "?" }]), { name: sender, total: totalOf(lines) }]} />
    <Says mood="happy">
      <p>{t(isOwn ? "challenge-own" : "daily-to-beat")}</p>
      {#if helped}
        <p class="muted">{t("challenge-helped", { name: sender })}</p>
      {/if}
    </Says>
  {/if}
  <ErrorNotice problem={task.problem} />
  {#if game}
    <SendChallenge code={game.table.code} />
    <Button label={t("daily-again")} type="submit" aria-disabled={task.busy} />
  {:else if code}
    <a class="button primary big" href="#/t/{code}">{t("daily-resume")}</a>
  {:else}
    {#if isNewHere}
      <NameField />
    {/if}
    <Button icon="play" label={t("challenge-play")} look="primary big" type="submit" aria-disabled={task.busy} />
    <p class="muted small-print">{t(isOpenDay(day) ? "challenge-is-daily" : "challenge-terms")}</p>
  {/if}
</form>

<style>
  h2 {
    overflow-wrap: anywhere;
  }
</style>
