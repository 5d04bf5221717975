<!-- @component The pad's link to a result, for a finished game on screen. -->
<script lang="ts">
  import { finishedAt } from "../../history/tables";
  import { t } from "../../lib/platform/i18n.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import { attempt } from "../../lib/ui/task.svelte";

  const { code }: { code: string } = $props();
  const game = $derived(finishedAt(code));
  const load = () => Promise.all([import("../../pad/link/ShareGame.svelte"), import("../../pad/game/played")]);
  let loaded = $state.raw<Awaited<ReturnType<typeof load>>>();
</script>

<!-- A practice game counts nowhere, and whoever opens a link can count it. -->
{#if game && !game.table.practice}
  <Button icon="link" label={t("pad-share")} onclick={() => attempt(load().then((parts) => (loaded = parts)))} />
  {#if loaded}
    {const [{ default: ShareGame }, { padGameOf }] = $derived(loaded)}
    <ShareGame
      game={padGameOf(game)}
      pad={new URL("pad.html", location.href).href}
      onclose={() => (loaded = undefined)}
    />
  {/if}
{/if}
