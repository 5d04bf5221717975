<!-- @component Members by place, with a few figures each. The last figure is the one that counts. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import Avatar from "../../lib/ui/Avatar.svelte";

  interface Props {
    columns: string[];
    rows: {
      member: string;
      name: string;
      place: number | null;
      animal?: number;
      note?: string;
      figures: (string | number)[];
    }[];
    /** Stands above those without a place. */
    unplaced?: string;
    onpick?: (member: string) => void;
  }
  const { columns, rows, unplaced, onpick }: Props = $props();
</script>

<table class="ranking">
  <thead>
    <tr>
      <th scope="col"><span class="sr-only">{t("season-column-name")}</span></th>
      {#each columns as column (column)}
        <th scope="col">{column}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { member, name, place, animal, note, figures }, at (member)}
      {#if unplaced && !place && rows[at - 1]?.place}
        <tr class="below">
          <td class="muted" colspan={columns.length + 1}>{unplaced}</td>
        </tr>
      {/if}
      <tr class={{ top: place === 1 }}>
        <th scope="row">
          <span>
            <span class="place">{place ? `${place}.` : ""}</span>
            {#if animal !== undefined}
              <Avatar seat={animal} />
            {/if}
            {#if onpick}
              <button class="bare-button" type="button" onclick={() => onpick(member)}><bdi>{name}</bdi></button>
            {:else}
              <bdi>{name}</bdi>
            {/if}
            {#if note}
              <small class="muted">{note}</small>
            {/if}
          </span>
        </th>
        {#each figures as figure, index (index)}
          <td>{figure}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    --avatar: 1.8em;
    width: 100%;
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.3em;
    text-align: end;
  }
  thead th {
    color: var(--ink-soft);
    font-size: 0.75em;
  }
  tbody th {
    width: 100%;
    border-radius: 0.6em 0 0 0.6em;
    font-weight: 800;
  }
  tbody th > span {
    display: flex;
    gap: 0.4em;
    align-items: center;
    line-height: 1.15;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .place {
    flex: none;
    min-width: 1.45em;
  }
  small {
    flex: none;
    font-weight: 600;
  }
  button {
    min-width: 44px;
    min-height: 44px;
    margin-block: -0.3em;
    padding: 0;
    text-align: start;
    text-decoration: underline dotted;
  }
  td:last-child {
    border-radius: 0 0.6em 0.6em 0;
    font-weight: 900;
  }
  .below td {
    padding-top: 0.8em;
    font-size: 0.85em;
    font-weight: inherit;
    text-align: start;
  }
  .top > * {
    background: var(--sun-soft);
  }
</style>
