<!-- @component A game against bots, set up as the player likes. The choices are remembered. -->
<script lang="ts">
  import * as v from "valibot";
  import { t } from "../lib/platform/i18n.svelte";
  import { stored } from "../lib/platform/storage";
  import { isRules, RULEBOOK, type Rules } from "../lib/rules";
  import Avatar from "../lib/ui/Avatar.svelte";
  import Button from "../lib/ui/Button.svelte";
  import Choice from "../lib/ui/Choice.svelte";
  import ErrorNotice from "../lib/ui/ErrorNotice.svelte";
  import Page from "../lib/ui/Page.svelte";
  import RulesChoice from "../lib/ui/RulesChoice.svelte";
  import { Task } from "../lib/ui/task.svelte";
  import type { BotName } from "../net/types";
  import NameField from "../start/NameField.svelte";
  import { ownName, startGame } from "../start/starting";
  import { LEVELS, levelName } from "../together/seats";

  interface Setup {
    bots: BotName[];
    rules: Rules;
    /** Null draws by lot. */
    firstDealer: number | null;
  }
  const COUNTS = [2, 3, 4, 5, 6, 7];

  const USUAL: Setup = {
    bots: ["casual", "casual", "casual"],
    rules: RULEBOOK,
    firstDealer: null,
  };
  const SETUP = v.object({
    bots: v.pipe(v.array(v.picklist(LEVELS)), v.minLength(1), v.maxLength(COUNTS.length)),
    rules: v.custom(isRules),
  });

  const store = stored("custom-game", USUAL, SETUP);
  const setup = $state(store.read());
  const task = new Task();

  function seatPlayers(count: number): void {
    setup.bots = Array.from({ length: count - 1 }, (_, index) => setup.bots[index] ?? setup.bots.at(-1));
    if ((setup.firstDealer ?? 0) >= count) setup.firstDealer = null;
  }

  function begin(): void {
    store.write(setup);
    task.run(() =>
      startGame({ bots: setup.bots, rules: setup.rules, first_dealer: setup.firstDealer }, { replace: true }),
    );
  }
</script>

<Page title={t("start-custom")}>
  <form class="stack" onsubmit={begin}>
    <section class="panel stack">
      <NameField />
      <Choice label={t("table-players")} options={COUNTS} value={setup.bots.length + 1} onchange={seatPlayers} />
      {#each setup.bots as _, index (index)}
        <label class="bot">
          <Avatar seat={index + 1} bot />
          <b>{t("start-bot", { number: index + 1 })}</b>
          <select bind:value={setup.bots[index]}>
            {#each LEVELS as level (level)}
              <option value={level}>{levelName(level)}</option>
            {/each}
          </select>
        </label>
      {/each}
    </section>
    <section class="panel stack">
      <RulesChoice
        rules={setup.rules}
        players={setup.bots.length + 1}
        usual={store.read().rules}
        people={1}
        onchange={(rules) => (setup.rules = rules)}
      />
      <label class="field">
        {t("start-first-dealer")}
        <select bind:value={setup.firstDealer}>
          <option value={null}>{t("start-by-lot")}</option>
          <option value={0}>{ownName()}</option>
          {#each setup.bots as _, index (index)}
            <option value={index + 1}>{t("start-bot", { number: index + 1 })}</option>
          {/each}
        </select>
      </label>
      <ErrorNotice problem={task.problem} />
      <Button icon="play" label={t("start-deal")} look="primary big" type="submit" aria-disabled={task.busy} />
    </section>
  </form>
</Page>

<style>
  .bot {
    display: grid;
    grid-template-columns: auto 1fr minmax(0, 55%);
    gap: 0.6rem;
    align-items: center;
    margin-top: -0.3rem;
  }
</style>
