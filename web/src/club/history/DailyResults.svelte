<!-- @component The members' results at the daily deal in the last days. `linked` is for the club's own page. -->
<script lang="ts">
  import { signed, t } from "../../lib/platform/i18n.svelte";
  import { dayOf } from "../../pad/days";
  import { nameIn } from "../clubs";
  import type { ClubView } from "../types";

  const { club, linked = false }: { club: ClubView; linked?: boolean } = $props();
  const days = $derived([...new Set(club.daily.map(({ day }) => day))].sort().reverse());
  const resultsOf = (day: string) =>
    club.daily.filter((each) => each.day === day).sort((one, other) => other.total - one.total);
</script>

{#if linked || days.length}
  <section class="panel stack">
    <h2>{linked ? t("daily-title") : club.name}</h2>
    {#each days as day (day)}
      <div>
        <small class="muted">{dayOf(day, { weekday: "long", day: "numeric", month: "long" })}</small>
        <ul class="wrapping">
          {#each resultsOf(day) as { member, total } (member)}
            <li><bdi>{nameIn(club, member)}</bdi> <b>{signed(total)}</b></li>
          {/each}
        </ul>
      </div>
    {:else}
      <p class="muted">{t("club-no-daily")}</p>
    {/each}
    {#if linked}
      <a class="button" href="#/daily">{t("daily-play")}</a>
    {/if}
  </section>
{/if}

<style>
  ul {
    gap: 0.3rem;
  }
  li {
    padding: 0.2rem 0.7rem;
    border-radius: var(--radius);
    background: var(--paper-sunk);
    overflow-wrap: anywhere;
  }
  li:first-child {
    background: var(--sun-soft);
  }
</style>
