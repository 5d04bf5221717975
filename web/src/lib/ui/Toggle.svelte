<script lang="ts">
  interface Props {
    label: string;
    checked: boolean;
    disabled?: boolean;
    onchange?: (checked: boolean) => void;
  }
  let { label, checked = $bindable(), disabled = false, onchange }: Props = $props();
</script>

<label class="abreast">
  <span>{label}</span>
  <input type="checkbox" {disabled} bind:checked onchange={(event) => onchange?.(event.currentTarget.checked)}>
</label>

<style>
  label {
    gap: 0.75rem;
    justify-content: space-between;
    min-height: 2.6rem;
    font-weight: 700;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 3.1rem;
    height: 1.8rem;
    border-radius: 1rem;
    background: radial-gradient(circle, var(--paper) 0.66rem, transparent 0.7rem) left / 1.8rem no-repeat var(--edge);
    transition: background 0.15s;
    appearance: none;
    cursor: inherit;
  }
  input:checked {
    background-color: var(--accent);
    background-position: right;
  }
  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
