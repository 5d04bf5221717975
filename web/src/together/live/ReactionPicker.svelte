<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import { attempt } from "../../lib/ui/task.svelte";
  import type { Connection } from "../../net/connection.svelte";
  import type { ReactionName } from "../../net/types";
  import Face from "./Face.svelte";
  import { REACTIONS, wordsOf } from "./reactions.svelte";

  const { by, onclose }: { by: Connection; onclose: () => void } = $props();

  function react(reaction: ReactionName) {
    void attempt(by.send("POST tables/{code}/reactions", { body: { reaction } }));
    onclose();
  }
</script>

<Dialog title={t("together-react")} {onclose}>
  <div class="faces">
    {#each REACTIONS as reaction (reaction)}
      <button type="button" class="button" onclick={() => react(reaction)}>
        <Face {reaction} />{wordsOf(reaction)}
      </button>
    {/each}
  </div>
</Dialog>

<style>
  .faces {
    --face-size: 2.8rem;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7rem, 1fr));
    gap: 0.7rem;
  }
  button {
    flex-direction: column;
    padding: 0.6rem 0.3rem;
  }
</style>
