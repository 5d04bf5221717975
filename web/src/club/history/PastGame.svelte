<script lang="ts">
  import { onMount } from "svelte";
  import { openReview } from "../../coach/reviews";
  import { listOf, signed, t } from "../../lib/platform/i18n.svelte";
  import { go } from "../../lib/platform/router.svelte";
  import EndScreen from "../../lib/sheet/EndScreen.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import ErrorNotice from "../../lib/ui/ErrorNotice.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { request } from "../../net/api";
  import type { Schemas } from "../../net/types";
  import { dayOf } from "../../pad/days";
  import { resultOf } from "../../pad/game/rules";
  import { asMember, isOrganiser, nameIn, refreshAfter } from "../clubs";
  import type { ClubView } from "../types";
  import { marksOf } from "./summary";

  const { view, id }: { view: ClubView; id: string } = $props();
  const asked = $derived({ ...asMember(view.id), game: id });
  const history = $derived(`/club/${view.id}/history`);
  const task = new Task();
  let sheet = $state.raw<Schemas["GameSheet"]>();
  let removing = $state(false);

  function load() {
    task.run(async () => {
      sheet = await request("GET clubs/{club}/games/{game}", asked);
    });
  }
  onMount(load);

  async function review(seat: number) {
    await openReview(await request("GET clubs/{club}/games/{game}/record", asked), String(Math.max(seat, 0)));
  }

  async function remove() {
    await refreshAfter(view.id, request("DELETE clubs/{club}/games/{game}", asked));
    go(history, { replace: true });
  }

  async function putBack() {
    await refreshAfter(view.id, request("POST clubs/{club}/games/{game}/put-back", asked));
    go(history, { replace: true });
  }
</script>

<Page title={sheet?.game.played_at ? dayOf(sheet.game.played_at) : view.name} back="#{history}" wide>
  <ErrorNotice problem={task.problem} onretry={load} />
  {#if sheet}
    {const { game, rounds, start, rules } = $derived(sheet)}
    <EndScreen result={resultOf(rules, game.players, rounds, true, start)}>
      {#if game.taken_out}
        <p class="problem">{t("club-game-taken-out")}</p>
      {/if}
      {#if game.taken_out || game.caveats.length}
        <p class="muted">{marksOf(view, game).join(" · ")}</p>
      {/if}
      {#if game.members.includes(null)}
        <p class="muted">
          {t("club-for-nobody", { names: listOf(game.players.filter((_, seat) => !game.members[seat])) })}
        </p>
      {/if}
      {#if game.earlier_totals}
        <p class="muted">
          {t("club-corrected-by", {
            name: nameIn(view, game.corrected_by ?? "") || "?",
            totals: game.earlier_totals.map(signed).join(", "),
          })}
        </p>
      {/if}
      {#snippet actions()}
        {#if game.has_record}
          <button
            type="button"
            class="button primary"
            onclick={() => task.run(() => review(game.members.indexOf(view.you)))}
          >
            <Icon name="chart" />{t("start-review")}
          </button>
        {/if}
        {#if isOrganiser(view) && game.taken_out}
          <Button icon="undo" label={t("club-put-back")} onclick={() => task.run(putBack)} />
        {:else if isOrganiser(view)}
          <Button icon="trash" label={t("club-remove-game")} look="danger" onclick={() => (removing = true)} />
        {/if}
      {/snippet}
    </EndScreen>
  {/if}
</Page>

{#if removing}
  <Confirm
    title={t("club-remove-game")}
    text={t("club-remove-game-about")}
    danger
    onyes={remove}
    onclose={() => (removing = false)}
  />
{/if}
