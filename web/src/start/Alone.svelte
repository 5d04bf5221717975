<!-- @component The player's name and rating, and a game against bots. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import Button from "../lib/ui/Button.svelte";
  import ErrorNotice from "../lib/ui/ErrorNotice.svelte";
  import { Task } from "../lib/ui/task.svelte";
  import Doors from "./Doors.svelte";
  import NameField from "./NameField.svelte";
  import { startGame } from "./starting";

  const { rating }: { rating?: number } = $props();
  const task = new Task();

  const quickGame = () => task.run(() => startGame({ bots: ["beginner", "casual", "casual"] }));
</script>

<form class="column" onsubmit={quickGame}>
  <div class="who abreast">
    <NameField />
    {#if rating !== undefined}
      <a class="rating column" href="#/progress"><small>{t("start-rating")}</small><b>{rating}</b></a>
    {/if}
  </div>
  <Doors title={t("start-group-alone")}>
    <Button icon="play" label={t("start-quick")} look="primary" type="submit" aria-disabled={task.busy} />
    <a class="button" href="#/custom">{t("start-custom")}</a>
  </Doors>
  <ErrorNotice problem={task.problem} />
</form>

<style>
  form,
  .who {
    gap: 0.6rem;
  }
  .who :global(.field) {
    flex: 1;
    grid-template-columns: min-content minmax(0, 1fr);
    gap: 0.5rem;
    align-items: center;
    line-height: 1.1;
  }
  .rating {
    padding: 0.25rem 0.6rem 0.1rem;
    border-radius: var(--radius);
    background: var(--good-soft);
    color: var(--good);
    line-height: 1;
    text-align: center;
    text-decoration: none;
  }
  b {
    font: 800 1.5rem / 1 var(--font-display);
  }
</style>
