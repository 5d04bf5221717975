<!-- @component "Play my cards", for a finished game against bots. To a challenge, it is the answer. -->
<script lang="ts">
  import SendDialog from "../coach/SendDialog.svelte";
  import { challenges } from "../history/shelves";
  import { finishedAt } from "../history/tables";
  import { t } from "../lib/platform/i18n.svelte";
  import Button from "../lib/ui/Button.svelte";
  import { attempt, Task } from "../lib/ui/task.svelte";
  import { canBeSent, challengeFrom } from "./challenges";

  const { code }: { code: string } = $props();
  const game = $derived(finishedAt(code));
  const isAnswer = $derived(!!challenges.get(code)?.rival);
  const title = $derived(t(isAnswer ? "challenge-answer" : "challenge-send"));
  const help = $derived(t(isAnswer ? "challenge-answer-help" : "challenge-send-help"));
  let text = $state("");
  const task = new Task();

  const send = () => task.run(() => attempt(game && challengeFrom(game).then((made) => (text = made.text))));
</script>

{#if game && canBeSent(game)}
  <Button icon="cards" label={title} look={isAnswer ? "sunny" : ""} aria-disabled={task.busy} onclick={send} />
  {#if text}
    <SendDialog {title} {help} route="challenge/{text}" onclose={() => (text = "")} />
  {/if}
{/if}
