<!-- @component A key for each player, to mark a trick as it is taken. -->
<script lang="ts">
  import Avatar from "../../lib/ui/Avatar.svelte";
  import Name from "../../lib/ui/Name.svelte";

  interface Props {
    label: string;
    players: string[];
    seats: number[];
    onpick: (seat: number) => void;
  }
  const { label, players, seats, onpick }: Props = $props();
</script>

<fieldset aria-label={label} style:--columns={seats.length <= 3 ? seats.length : Math.ceil(seats.length / 2)}>
  {#each seats as seat (seat)}
    <button type="button" class="button" onclick={() => onpick(seat)}>
      <Avatar {seat} /><bdi class="clipped"><Name name={players[seat]} among={players} /></bdi>
    </button>
  {/each}
</fieldset>

<style>
  fieldset {
    --avatar: calc(var(--keys) / 5);
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    grid-auto-rows: minmax(0, 1fr);
    gap: 0.4rem 0.25rem;
    height: var(--keys);
    padding: 0 0 0.2rem;
  }
  .button {
    flex-direction: column;
    gap: 0;
    min-height: 0;
    padding: 0 0.2rem;
    font-size: clamp(0.8rem, var(--keys) / 9, 1.1rem);
  }
  bdi {
    max-width: 100%;
    line-height: 1.3;
  }
</style>
