<!-- @component "Play my cards", for a finished game against bots. To a challenge, it is the answer. -->
<script lang="ts">
  import SendDialog from "../coach/SendDialog.svelte";
  import { challenges } from "../history/shelves";
  import { finishedAt } from "../history/tables";
  import { t } from "../lib/platform/i18n.svelte";
  import Button from "../lib/ui/Button.svelte";
  import Dialog from "../lib/ui/Dialog.svelte";
  import { attempt, Task } from "../lib/ui/task.svelte";
  import NameForm from "../together/NameForm.svelte";
  import { canBeSent, challengeFrom, senderOf } from "./challenges";

  const { code }: { code: string } = $props();
  const game = $derived(finishedAt(code));
  const isAnswer = $derived(!!challenges.get(code)?.rival);
  const title = $derived(t(isAnswer ? "challenge-answer" : "challenge-send"));
  const help = $derived(t(isAnswer ? "challenge-answer-help" : "challenge-send-help"));
  let text = $state("");
  let asksName = $state(false);
  const task = new Task();

  async function makeLink(name?: string) {
    if (game) text = (await challengeFrom(game, name)).text;
    asksName = false;
  }

  function send() {
    asksName = !!game && senderOf(game) === t("ui-player");
    if (!asksName) void task.run(() => attempt(makeLink()));
  }
</script>

{#if game && canBeSent(game)}
  <Button icon="cards" label={title} look={isAnswer ? "sunny" : ""} aria-disabled={task.busy} onclick={send} />
  {#if asksName}
    <Dialog {title} onclose={() => (asksName = false)}>
      <NameForm label={t("start-name")} action={t("challenge-make-link")} onsubmit={makeLink} />
    </Dialog>
  {:else if text}
    <SendDialog {title} {help} route="challenge/{text}" onclose={() => (text = "")} />
  {/if}
{/if}
