<script lang="ts">
  import Icon from "../../lib/ui/Icon.svelte";

  interface Props {
    label: string;
    accept: string;
    multiple?: boolean;
    onfiles: (files: File[]) => void;
  }
  const { label, accept, multiple = false, onfiles }: Props = $props();
  let input: HTMLInputElement;

  function onchange() {
    const files = [...(input.files ?? [])];
    // So that the same file can be chosen again, once it is mended.
    input.value = "";
    if (files.length) onfiles(files);
  }
</script>

<button type="button" class="button" onclick={() => input.click()}><Icon name="upload" />{label}</button>
<input type="file" hidden {accept} {multiple} bind:this={input} {onchange}>
