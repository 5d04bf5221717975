<!-- @component Ticking members. `chosen` keeps the order of the ticks. -->
<script lang="ts">
  import Avatar from "../lib/ui/Avatar.svelte";
  import type { MemberView } from "./types";

  let { label, members, chosen = $bindable() }: { label: string; members: MemberView[]; chosen: string[] } = $props();
  const toggle = (id: string) =>
    (chosen = chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]);
</script>

<fieldset>
  <legend>{label} <span class="muted">{chosen.length}</span></legend>
  <div>
    {#each members as { id, name }, index (id)}
      <label class={["abreast", { ticked: chosen.includes(id) }]}>
        <input type="checkbox" checked={chosen.includes(id)} onchange={() => toggle(id)}>
        <Avatar seat={index} /><bdi>{name}</bdi>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    font-weight: 800;
  }
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: 0.4rem;
  }
  label {
    --avatar: 1.8rem;
    gap: 0.35rem;
    min-height: 2.75rem;
    padding: 0.25rem 0.45rem;
    border-radius: var(--radius);
    background: var(--paper-sunk);
    font-weight: 800;
    line-height: 1.1;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  .ticked {
    background: var(--good-soft);
  }
  input {
    flex: none;
    width: 1.2rem;
    height: 1.2rem;
  }
</style>
