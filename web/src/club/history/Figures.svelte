<!-- @component One member's figures, and how they have done against each of the others. -->
<script lang="ts">
  import { allHaveGrasshoppers, hasHouseRules } from "../../lib/house/figures";
  import { houseTitle } from "../../lib/house/words";
  import { decimal, t } from "../../lib/platform/i18n.svelte";
  import { messageOf } from "../../lib/ui/task.svelte";
  import { request } from "../../net/api";
  import { asMember, nameIn } from "../clubs";
  import type { ClubView } from "../types";

  const { view, member }: { view: ClubView; member: string } = $props();
  const standing = $derived(view.standings.find((each) => each.member === member));
  // svelte-ignore state_referenced_locally
  const duels = standing && request("GET clubs/{club}/members/{member}/duels", { ...asMember(view.id), member });
</script>

{#if standing}
  <p>
    {t("club-figures", {
      average: decimal(standing.average),
      exact: standing.exact_bids,
      rounds: standing.rounds,
    })}
    {allHaveGrasshoppers(view) ? t("club-figures-grasshoppers", { grasshoppers: standing.grasshoppers }) : ""}
  </p>
  {#if hasHouseRules(view)}
    <p class="muted small-print">{t("house-figures", { rules: houseTitle(view.house) })}</p>
  {/if}
  {#await duels then found}
    {#if found?.length}
      <table class="ruled">
        <thead class="muted">
          <tr>
            {#each ["against", "won", "drawn", "lost"] as column (column)}
              <th scope="col">{t(`club-duel-${column}`)}</th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each found as duel (duel.member)}
            <tr>
              <th scope="row"><bdi>{nameIn(view, duel.member)}</bdi></th>
              <td>{duel.won}</td>
              <td>{duel.drawn}</td>
              <td>{duel.lost}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  {:catch failure}
    <p class="problem">{messageOf(failure)}</p>
  {/await}
{/if}

<style>
  table {
    text-align: center;
  }
  thead {
    font-size: 0.8rem;
  }
  th,
  td {
    padding: 0.3rem;
  }
  th:first-child {
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
