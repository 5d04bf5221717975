<!-- @component The suggested opponents, one tap away. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import Avatar from "../lib/ui/Avatar.svelte";
  import ErrorNotice from "../lib/ui/ErrorNotice.svelte";
  import Icon from "../lib/ui/Icon.svelte";
  import { Task } from "../lib/ui/task.svelte";
  import type { BotName, TableRules } from "../net/types";
  import { startGame } from "../start/starting";
  import { levelName } from "../together/seats";

  const { bots, rules, name }: { bots: BotName[]; rules?: TableRules; name: string } = $props();
  const task = new Task();
</script>

<section class="panel stack next">
  <h2>{t("progress-next")}</h2>
  <ul>
    {#each bots as level, index (index)}
      <li><Avatar seat={index + 1} bot />{levelName(level)}</li>
    {/each}
  </ul>
  <ErrorNotice problem={task.problem} />
  <button
    type="button"
    class="button primary big"
    aria-disabled={task.busy}
    onclick={() => task.run(() => startGame({ bots, rules, name }))}
  >
    <Icon name="play" />{t("start-deal")}
  </button>
</section>

<style>
  .next {
    align-content: space-between;
  }
  ul {
    --avatar: 3.2rem;
    display: flex;
    justify-content: space-evenly;
  }
  li {
    display: grid;
    gap: 0.2rem;
    justify-items: center;
    font-size: 0.9rem;
    font-weight: 800;
  }
</style>
