<!-- @component "Am I getting better?" `#/progress/NAME` is for one of several people who play in this browser. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { t } from "../lib/platform/i18n.svelte";
  import Page from "../lib/ui/Page.svelte";
  import { storedGames } from "../net/games";
  import { backlog } from "../progress/backlog.svelte";
  import { byPlayer } from "../progress/games";
  import Report from "../progress/Report.svelte";
  import { dropOrphans } from "../progress/tallies";
  import { ownName } from "../start/starting";

  const { params }: { params: string[] } = $props();
  const players = $derived(byPlayer(storedGames()));
  let chosen = $state<string>();
  const name = $derived(
    [chosen, params[0], ownName(), ...players.keys()].find((each) => each && players.has(each)) ?? ownName(),
  );

  function choose(player: string): void {
    chosen = player;
    history.replaceState(history.state, "", `#/progress/${encodeURIComponent(player)}`);
  }

  onMount(() => {
    dropOrphans();
    backlog.unavailable = [];
  });
</script>

<Page title={t("start-door-progress")} wide>
  {#if players.size > 1}
    <label class="panel row">
      <b>{t("review-seat")}</b>
      <select value={name} onchange={(event) => choose(event.currentTarget.value)}>
        {#each players as [player, games] (player)}
          <option value={player}>{player} ({games.length})</option>
        {/each}
      </select>
    </label>
  {/if}
  {#key name}
    <Report {name} games={players.get(name) ?? []} />
  {/key}
</Page>

<style>
  label {
    padding-block: 0.6rem;
  }
  select {
    flex: 1;
  }
</style>
