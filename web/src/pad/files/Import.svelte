<script lang="ts">
  import { isBackup } from "../../backup/backupFile";
  import HouseRules from "../../lib/house/HouseRules.svelte";
  import { scoringOffer } from "../../lib/house/sheets";
  import { lengthInWords } from "../../lib/house/words";
  import { t } from "../../lib/platform/i18n.svelte";
  import { release } from "../../lib/platform/release";
  import { type House, houseOf, RULEBOOK, type Rules } from "../../lib/rules";
  import Button from "../../lib/ui/Button.svelte";
  import FileButton from "../../lib/ui/FileButton.svelte";
  import { messageOf, Task } from "../../lib/ui/task.svelte";
  import type { ApiError } from "../../net/backend";
  import type { Schemas } from "../../net/types";
  import Arrived from "../copies/Arrived.svelte";
  import { dayOf } from "../days";
  import { onDay } from "../game/game";
  import { change, padGame } from "../game/store";
  import Unfinished from "../season/Unfinished.svelte";
  import { saveTemplate } from "./csv";
  import Example from "./Example.svelte";
  import { type Imported, importFile } from "./importing";

  interface Outcome {
    file: File;
    answers: Record<string, string>;
    house?: House;
    imported?: Imported;
    problem?: string;
    code?: string;
  }
  let outcomes = $state.raw<Outcome[]>([]);
  let rules = $state.raw(RULEBOOK);
  const task = new Task();
  // Only a server reads workbooks.
  const accept = `.csv,.tsv,.txt,.json${release.server ? ",.xlsx" : ""}`;

  async function outcomeOf({ file, answers, house }: Outcome): Promise<Outcome> {
    try {
      if (file.name.endsWith(".json") && (await isBackup(file))) throw new Error(t("pad-import-is-backup"));
      return { file, answers, house, imported: await importFile(file, answers, house) };
    } catch (error) {
      return { file, answers, house, problem: messageOf(error), code: (error as ApiError).code };
    }
  }

  const importAll = (files: File[]) =>
    task.run(async () => {
      outcomes = [];
      const done: Outcome[] = [];
      for (const file of files) done.push(await outcomeOf({ file, answers: {}, house: houseOf(rules) }));
      outcomes = done;
    });

  const tryAgain = (failed: Outcome[], change: Partial<Outcome>) =>
    task.run(async () => {
      for (const before of failed) {
        const next = await outcomeOf({ ...before, ...change });
        outcomes = outcomes.map((each) => (each === before ? next : each));
      }
    });

  const answer = (asked: Outcome, option: string, value: string) =>
    tryAgain([asked], { answers: { ...asked.answers, [option]: value } });

  function chooseRules(chosen: Rules) {
    rules = chosen;
    const waiting = outcomes.filter(({ imported }) => !imported || imported.question);
    tryAgain(waiting, { answers: {}, house: houseOf(chosen) });
  }

  function labelOf(option: string, { value, players }: Schemas["ImportChoice"]): string {
    if (option === "max_hand") return lengthInWords({ ...RULEBOOK, max_hand: Number(value) });
    if (option === "points") return t("pad-import-ignore-points");
    if (option === "order") return t(value === "bid/tricks" ? "pad-import-bid-first" : "pad-import-tricks-first");
    return players.join(", ") || value;
  }
</script>

<FileButton label={t("pad-import-choose")} {accept} multiple onfiles={importAll} />
<div class="stack" role="status">
  {#each outcomes as outcome (outcome)}
    {const { file, imported, problem } = $derived(outcome)}
    {#if imported?.question}
      {const { text, option, choices } = $derived(imported.question)}
      <div class="asked stack">
        <p><b>{file.name}</b>: {text}</p>
        {#each choices as choice (choice.value)}
          <Button label={labelOf(option, choice)} onclick={() => answer(outcome, option, choice.value)} />
        {/each}
      </div>
    {:else if imported}
      <div class="stack done">
        <b>{file.name}</b>
        <Arrived arrival={imported} />
        {#each imported.notes as note, at (at)}
          <p>{note}</p>
        {/each}
        {#each imported.undated as { id, days } (id)}
          {const game = $derived(padGame(id))}
          {#if game}
            <fieldset class="row">
              <legend>{t("pad-import-which-day", { names: game.players.join(", ") })}</legend>
              {#each days as day (day)}
                {const chosen = $derived(game.playedAt?.startsWith(day) ?? false)}
                <button
                  type="button"
                  class={["button small", { sunny: chosen }]}
                  aria-pressed={chosen}
                  onclick={() => change(game, { playedAt: onDay(game.playedAt, day) })}
                >
                  {dayOf(day, { dateStyle: "long" })}
                </button>
              {/each}
            </fieldset>
          {/if}
        {/each}
        {#if imported.ids.length === 1}
          {const game = $derived(padGame(imported.ids[0]))}
          {#if game && !imported.asked}
            <Unfinished {game} />
          {/if}
          {#if game}
            <a href="#/game/{encodeURIComponent(game.id)}">{t("pad-import-open")}</a>
          {/if}
        {/if}
      </div>
    {:else}
      <p class="problem">{file.name}: {problem} {t("pad-nothing-changed")}</p>
      {const offer = $derived(scoringOffer(outcome.code, outcome.house))}
      {#if offer}
        <Button label={offer.label} look="sunny" onclick={() => tryAgain([outcome], { house: offer.house })} />
      {/if}
    {/if}
  {/each}
  {#if task.busy}
    <p>{t("pad-working")}</p>
  {/if}
</div>
<Example />
<HouseRules {rules} onchange={chooseRules} />
<p class="muted small-print">{t("house-typed")}</p>
<Button icon="download" label={t("pad-import-template")} onclick={() => saveTemplate(rules)} />

<style>
  .done,
  .asked {
    gap: 0.4rem;
    padding: 0.6rem 0.9rem 0.8rem;
    border-radius: var(--radius);
    background: var(--good-soft);
    overflow-wrap: anywhere;
  }
  .asked {
    background: var(--sun-soft);
  }
  legend {
    font-weight: 700;
  }
  a {
    justify-self: start;
    padding: 0.2rem 0;
    color: inherit;
  }
  [role="status"]:not(:has(*)) {
    margin-top: -0.9rem;
  }
</style>
