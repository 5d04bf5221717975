<!-- @component One of a few options, as a row of real radio buttons. -->
<script lang="ts" generics="T">
  import type { Snippet } from "svelte";

  interface Props {
    label: string;
    options: readonly T[];
    nameOf?: (option: T) => string;
    value: T;
    disabled?: boolean;
    /** For options that take several rows: how narrow each may be. */
    narrowest?: string;
    /** Above each name. */
    picture?: Snippet<[T]>;
    onchange?: (value: T) => void;
  }
  let {
    label,
    options,
    nameOf = String,
    value = $bindable(),
    disabled = false,
    narrowest,
    picture,
    onchange,
  }: Props = $props();
  const name = $props.id();

  function choose(chosen: T) {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<fieldset {disabled}>
  <legend>{label}</legend>
  <div class={["options wrapping", { rows: narrowest }]} style:--basis={narrowest}>
    {#each options as option (option)}
      <label class={["centred", { chosen: option === value }]}>
        <input type="radio" {name} checked={option === value} onchange={() => choose(option)}>
        {@render picture?.(option)}
        <span>{nameOf(option)}</span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    font-weight: 800;
  }
  .options {
    gap: 0.25rem;
    padding: 0.25rem;
    border-radius: var(--radius);
    background: var(--paper-sunk);
  }
  label {
    position: relative;
    flex: 1 1 0;
    min-width: min-content;
    min-height: 2.6rem;
    padding: 0.3rem 0.6rem;
    border-radius: calc(var(--radius) - 0.2rem);
    font-weight: 800;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: normal;
  }
  .rows label {
    flex-basis: var(--basis);
    align-content: center;
    padding-inline: 0.25rem;
    font-size: 0.875rem;
  }
  .chosen {
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: 0 2px 0 var(--accent-edge);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  @media (forced-colors: active) {
    .chosen {
      border: 3px solid;
    }
  }
</style>
