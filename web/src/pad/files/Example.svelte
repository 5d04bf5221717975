<!-- @component A sheet that imports, as it looks in a spreadsheet. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";

  const ROUNDS = [
    [1, 1, 1, 0, 0],
    [2, 0, 2, 1, 0],
  ];
  const measures = $derived([t("pad-column-bid"), t("pad-column-tricks")]);
  const rows = $derived([[t("ui-round"), "Anna", "", "Ben", ""], ["", ...measures, ...measures], ...ROUNDS]);
</script>

<figure>
  <div class="cells" aria-hidden="true">
    {#each rows.flat() as cell, at (at)}
      <span class={{ heading: typeof cell === "string" }}>{cell}</span>
    {/each}
  </div>
  <figcaption class="muted">{t("pad-import-example")}</figcaption>
</figure>

<style>
  .cells {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 1px;
    max-width: 24rem;
    margin-bottom: 0.4rem;
    border: 1px solid var(--edge);
    background: var(--line);
    font-size: 0.8rem;
    text-align: center;
  }
  span {
    padding: 0.15rem 0;
    background: var(--paper-raised);
    white-space: nowrap;
  }
  .heading {
    font-weight: 800;
  }
  figcaption {
    font-size: 0.875rem;
  }
</style>
