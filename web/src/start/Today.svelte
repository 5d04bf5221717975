<!-- @component What waits for the player today: the daily deal, and their own mistakes. -->
<script lang="ts" module>
  export interface Waiting {
    streak: { days: number; isDone: boolean };
    mistakes: number;
  }
</script>

<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import Icon from "../lib/ui/Icon.svelte";

  const { streak = { days: 0, isDone: false }, mistakes = 0 }: Partial<Waiting> = $props();
</script>

<!-- Side by side, so that nothing moves down when the history has been read. -->
<div class="today">
  <a class={["button", { sunny: !streak.isDone }]} href="#/daily">
    <Icon name={streak.isDone ? "check" : streak.days ? "flame" : "calendar"} />
    <span class="column">
      {t("start-door-daily")}
      <small>{streak.days ? t("start-streak", { count: streak.days }) : t("start-daily-note")}</small>
    </span>
  </a>
  {#if mistakes}
    <a class="button" href="#/practice/mine">
      <Icon name="again" />
      <span class="column">{t("start-mistakes")}<small>{t("start-mistakes-note", { count: mistakes })}</small></span>
    </a>
  {/if}
</div>

<style>
  .today {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.5rem;
  }
  a {
    padding-inline: 0.4rem;
    font-size: clamp(0.8rem, 3.9vw, 1.05rem);
    text-align: start;
  }
  small {
    font-size: 0.85em;
    font-weight: 700;
  }
</style>
