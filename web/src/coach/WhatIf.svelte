<!-- @component Opens a practice table at a moment of a reviewed game, with bots in the other seats. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import { go } from "../lib/platform/router.svelte";
  import Button from "../lib/ui/Button.svelte";
  import Choice from "../lib/ui/Choice.svelte";
  import Dialog from "../lib/ui/Dialog.svelte";
  import ErrorNotice from "../lib/ui/ErrorNotice.svelte";
  import { Task } from "../lib/ui/task.svelte";
  import { create } from "../net/keys";
  import { saveTicket } from "../net/tables";
  import type { BotName } from "../net/types";
  import { LEVELS, levelName } from "../together/seats";
  import type { Moment, ReviewedGame } from "./types";
  import { momentName } from "./words";

  interface Props {
    game: ReviewedGame;
    seat: number;
    moment: Moment;
    onclose: () => void;
  }
  const { game, seat, moment, onclose }: Props = $props();
  let bots = $state<BotName>("expert");
  const task = new Task();

  async function playOn() {
    const body = { seat, round: moment.round, trick: moment.trick || null, bots };
    go(`/t/${saveTicket(await create("POST reviews/{review_id}/what-if", { review_id: game.id, body }))}`);
  }
</script>

<Dialog title={t("review-what-if")} {onclose} stack>
  <p><b>{momentName(moment)}</b></p>
  <p>{t("review-what-if-note")}</p>
  <Choice label={t("review-opponents")} options={LEVELS} nameOf={levelName} bind:value={bots} />
  <ErrorNotice problem={task.problem} />
  {#snippet actions()}
    <Button label={t("review-play-on")} look="primary" data-autofocus onclick={() => task.run(playOn)} />
  {/snippet}
</Dialog>
