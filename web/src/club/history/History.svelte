<script lang="ts">
  import { hasHouseRules } from "../../lib/house/figures";
  import { t } from "../../lib/platform/i18n.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import { attempt, Task } from "../../lib/ui/task.svelte";
  import { request } from "../../net/api";
  import Records from "../../pad/season/Records.svelte";
  import { asMember, nameIn } from "../clubs";
  import EveningRow from "../evening/EveningRow.svelte";
  import type { ClubView, GameSummary } from "../types";
  import AddGames from "./AddGames.svelte";
  import Figures from "./Figures.svelte";
  import GameRow from "./GameRow.svelte";
  import Ranking from "./Ranking.svelte";

  const { view }: { view: ClubView } = $props();
  let picked = $state("");
  const count = $derived(view.game_count);
  const amended = $derived(view.amended);
  // A new game shifts every page, and a correction may be on any, so the earlier ones are dropped.
  let earlier = $derived.by((): GameSummary[] => {
    void [count, amended];
    return [];
  });
  const games = $derived([...view.games, ...earlier.filter(({ id }) => !view.games.some((game) => game.id === id))]);
  const named = <T extends { member: string }>(all: T[]) =>
    all.map((each) => ({ ...each, name: nameIn(view, each.member) }));
  const loading = new Task();

  async function loadMore() {
    const query = { skip: view.games.length + earlier.length };
    earlier = [...earlier, ...(await request("GET clubs/{club}/games", { ...asMember(view.id), query }))];
  }
</script>

{#if view.standings.length}
  <section class="panel">
    <h2>{t("club-standings")}</h2>
    <Ranking
      columns={["games", "wins", "rating"].map((column) => t(`season-column-${column}`))}
      rows={view.standings.map(({ member, place, games, wins, rating }) => ({
        member,
        place,
        name: nameIn(view, member),
        animal: view.members.findIndex(({ id }) => id === member),
        figures: [games, wins, rating],
      }))}
      unplaced={t("season-no-place")}
      onpick={(member) => (picked = member)}
    />
    {#if view.other_rules?.length}
      <p class="muted small-print">{t("house-never-mixed")}</p>
    {/if}
  </section>
{/if}
<section class="panel stack">
  <h2>{t("season-game-count", { count })}</h2>
  {#if !count}
    <p class="muted">{t("club-no-games")}</p>
  {/if}
  <AddGames club={view.id} />
  <div>
    {#each games as game (game.id)}
      <GameRow {view} {game} />
    {/each}
  </div>
  {#if games.length < count}
    <Button label={t("club-earlier-games")} look="small" onclick={() => loading.run(() => attempt(loadMore()))} />
  {/if}
</section>
{#if view.taken_out?.length}
  <section class="panel">
    <h2>{t("club-taken-out-games")}</h2>
    {#each view.taken_out as game (game.id)}
      <GameRow {view} {game} />
    {/each}
  </section>
{/if}
{#if view.records.length}
  <Records records={named(view.records)} house={view.house} isNamed={hasHouseRules(view)} />
{/if}
{#each view.other_rules as { house, games, players, records }, index (index)}
  <Records records={named(records)} {house} averages={{ games, players: named(players) }} />
{/each}
{#if view.evenings.length}
  <section class="panel">
    <h2>{t("evening-list")}</h2>
    {#each view.evenings as evening (evening.id)}
      <EveningRow {view} {evening} />
    {/each}
  </section>
{/if}

{#if picked}
  <Dialog title={nameIn(view, picked)} onclose={() => (picked = "")} stack><Figures {view} member={picked} /></Dialog>
{/if}
