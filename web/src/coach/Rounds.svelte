<!-- @component Every choice of the game as a mark, round by round. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import type { Schemas } from "../net/types";
  import Mark from "./Mark.svelte";
  import type { Moment } from "./types";
  import { momentName, momentOf, points } from "./words";

  interface Props {
    rounds: Schemas["RoundReview"][];
    moment: Moment;
    onjump: (moment: Moment) => void;
  }
  const { rounds, moment, onjump }: Props = $props();
</script>

<section class="panel stack">
  <h2>{t("review-every-choice")}</h2>
  <table class="ruled">
    <thead class="muted">
      <tr>
        <th scope="col">{t("result-round")}</th>
        <th scope="col">{t("review-choices")}</th>
        <th scope="col" class="points">{t("review-points")}</th>
      </tr>
    </thead>
    <tbody>
      {#each rounds as { round, decisions, points: scored } (round)}
        <tr>
          <th scope="row">{round}</th>
          <td>
            {#each decisions as decision (decision.trick)}
              {const at = $derived(momentOf(decision))}
              <button
                class="bare-button"
                type="button"
                aria-label="{momentName(at)}: {t(`verdict-${decision.verdict}`)}"
                aria-current={at.round === moment.round && at.trick === moment.trick}
                onclick={() => onjump(at)}
              >
                <Mark verdict={decision.verdict} />
              </button>
            {/each}
          </td>
          <td class="points">{scored === null ? "…" : points(scored, 0)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  th {
    padding-right: 0.5rem;
    text-align: start;
  }
  thead {
    font-size: 0.8rem;
  }
  td {
    width: 100%;
  }
  .points {
    width: auto;
    padding: 0;
    font-weight: 800;
    text-align: end;
  }
  button {
    min-width: 44px;
    min-height: 44px;
    padding: 0.2rem;
    border-radius: 50%;
    font-size: 0.85rem;
    vertical-align: middle;
  }
  button[aria-current="true"] {
    box-shadow: inset 0 0 0 2px var(--ink);
  }
</style>
