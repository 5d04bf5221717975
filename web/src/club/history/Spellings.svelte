<!-- @component For a file whose names can be read in two ways: a button for each. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { OfferedFile } from "../../history/shelves";
  import Button from "../../lib/ui/Button.svelte";
  import { spellingsOf } from "./files";

  const ENCODINGS = ["windows-1252", "windows-1250"] as const;
  const { file, onpick }: { file: OfferedFile; onpick: (encoding: OfferedFile["encoding"]) => void } = $props();
  // Out of reach, the encodings' names must do: the question gives both.
  const asking = untrack(() => spellingsOf(file)).catch((): Record<string, string> => ({}));
</script>

{#await asking then spellings}
  <div class="row">
    {#each ENCODINGS as encoding (encoding)}
      <Button label={spellings[encoding] || encoding} look="small" onclick={() => onpick(encoding)} />
    {/each}
  </div>
{/await}
