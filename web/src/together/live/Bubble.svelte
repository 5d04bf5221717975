<!-- @component A reaction, over the seat that it came from. Screen readers have been told already. -->
<script lang="ts">
  import type { ReactionName } from "../../net/types";
  import Face from "./Face.svelte";
  import { wordsOf } from "./reactions.svelte";

  const { reaction }: { reaction: ReactionName } = $props();
</script>

<span class="reaction" aria-hidden="true"><Face {reaction} />{wordsOf(reaction)}</span>

<style>
  .reaction {
    display: inline-flex;
    gap: 0.3em;
    align-items: center;
    padding: 0.2em 0.7em 0.2em 0.25em;
    border-radius: 1.2em;
    background: #fff;
    color: var(--on-sun);
    font-weight: 800;
    line-height: 1;
    box-shadow: var(--shadow);
    animation: pop-in 0.3s var(--spring);
  }
</style>
