<!-- @component Whose page this is, and one tap to hand the device to somebody else. -->
<script lang="ts">
  import { language, t } from "../lib/platform/i18n.svelte";
  import { settings } from "../lib/platform/settings.svelte";
  import Dialog from "../lib/ui/Dialog.svelte";
  import Icon from "../lib/ui/Icon.svelte";
  import { nameProblem, normalizeName } from "../pad/game/names";
  import NameForm from "../together/NameForm.svelte";
  import { isPlaying, playersHere, playingNow } from "./playing";

  const { heading, onchoose }: { heading?: string; onchoose?: () => unknown } = $props();
  const id = $props.id();
  const MOST = 7;
  // By the alphabet, so that no name moves from under the finger.
  const names = $derived(
    [playingNow(), ...playersHere().filter((name) => !isPlaying(name))]
      .slice(0, MOST)
      .sort(new Intl.Collator(language()).compare),
  );
  let asking = $state(false);

  async function choose(name: string) {
    const problem = nameProblem([name]);
    if (problem) throw new Error(problem.text);
    [settings.name, asking] = [name, false];
    onchoose?.();
  }
</script>

<section class="panel stack who no-print">
  {#if heading}
    <h2>{heading}</h2>
  {/if}
  <fieldset class="row" aria-labelledby={id}>
    <b {id}>{t("who-plays")}</b>
    {#each names as name (name)}
      {const chosen = $derived(isPlaying(name))}
      <button
        type="button"
        class={["button small", { sunny: chosen }]}
        aria-pressed={chosen}
        onclick={() => choose(name)}
      >
        {#if chosen}
          <Icon name="check" />
        {/if}
        <bdi class="clipped">{name}</bdi>
      </button>
    {/each}
    <button type="button" class="button small quiet" onclick={() => (asking = true)}>
      <Icon name="plus" />{t("who-else")}
    </button>
  </fieldset>
</section>

{#if asking}
  <Dialog title={t("who-else")} onclose={() => (asking = false)}>
    <NameForm label={t("start-name")} action={t("who-go")} onsubmit={(typed) => choose(normalizeName(typed))} />
  </Dialog>
{/if}

<style>
  .who {
    gap: 0.4rem;
    padding-block: 0.7rem;
    overflow-wrap: anywhere;
  }
  fieldset {
    gap: 0.45rem;
  }
  button {
    max-width: 100%;
  }
</style>
