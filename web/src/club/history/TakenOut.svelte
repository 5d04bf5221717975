<!-- @component For an organiser: the games that were taken out, each of which can be put back. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { request } from "../../net/api";
  import type { Schemas } from "../../net/types";
  import { dayOf } from "../../pad/days";
  import { asMember } from "../clubs";
  import Row from "../Row.svelte";

  const { club, amended }: { club: string; amended: number } = $props();
  let games = $state.raw<Schemas["Placed"][]>([]);
  const loading = new Task();

  async function from(since: number, signal: AbortSignal): Promise<Schemas["Placed"][]> {
    const { games, until } = await request("GET clubs/{club}/history", { ...asMember(club), query: { since }, signal });
    return [...games, ...(since < until && until < amended ? await from(until, signal) : [])];
  }

  $effect(() => {
    void amended;
    return loading.restart(async (signal) => {
      games = (await from(0, signal)).filter(({ standing }) => standing === "taken-out").reverse();
    });
  });
</script>

{#if games.length}
  <h3>{t("club-taken-out-games")}</h3>
  <div>
    {#each games as { id, copy } (id)}
      <Row
        sign="trash"
        title={copy?.players.join(", ") ?? ""}
        notes={[copy?.played_at && dayOf(copy.played_at)]}
        href="#/club/{club}/game/{encodeURIComponent(id)}"
      />
    {/each}
  </div>
{/if}
