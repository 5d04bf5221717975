<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import { dayOf } from "../days";
  import type { SeasonTable } from "./season";

  const { records }: { records: SeasonTable["records"] } = $props();
</script>

<section class="panel stack">
  <h2>{t("pad-season-records")}</h2>
  <ul>
    {#each records as { kind, name, value, date } (kind)}
      <li>
        <b class="value centred sunlit">{value}</b>
        <span>
          <b>{t(`season-record-${kind.replaceAll("_", "-")}`)}</b>
          <small class="muted"><bdi>{name}</bdi>{date ? ` · ${dayOf(date)}` : ""}</small>
        </span>
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    display: grid;
    gap: 0.55rem;
  }
  li {
    display: grid;
    grid-template-columns: 2.9rem minmax(0, 1fr);
    gap: 0.7rem;
    align-items: center;
    line-height: 1.2;
  }
  .value {
    height: 2.9rem;
    border: 3px solid var(--sun-edge);
    border-radius: 50%;
    font: 700 1.15rem / 1 var(--font-display);
  }
  small {
    display: block;
    font-size: 0.9rem;
  }
</style>
