<script lang="ts">
  import Button from "./Button.svelte";

  interface Props {
    label: string;
    accept: string;
    multiple?: boolean;
    look?: string;
    busy?: boolean;
    onfiles: (files: File[]) => void;
  }
  const { label, accept, multiple = false, look, busy, onfiles }: Props = $props();
  let input: HTMLInputElement;

  function onchange() {
    const files = [...(input.files ?? [])];
    // So that the same file can be chosen again, once it is mended.
    input.value = "";
    if (files.length) onfiles(files);
  }
</script>

<Button icon="upload" {label} {look} aria-disabled={busy} onclick={() => input.click()} />
<input type="file" hidden {accept} {multiple} bind:this={input} {onchange}>
