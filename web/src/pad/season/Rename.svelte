<!-- @component Gives somebody a new name. Their games under the old one stay theirs. -->
<script lang="ts">
  import { rename } from "../../history/family.svelte";
  import { t } from "../../lib/platform/i18n.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import { announce } from "../../lib/ui/notify.svelte";
  import NameForm from "../../together/NameForm.svelte";
  import { nameProblem, normalizeName } from "../game/names";

  const { names }: { names: string[] } = $props();
  let former = $state<string | null>(null);

  async function save(typed: string) {
    const name = normalizeName(typed);
    const problem = nameProblem([name]);
    if (problem) throw new Error(problem.text);
    if (former && former !== name) {
      rename(former, name, names);
      announce(t("pad-renamed", { former, name }));
    }
    former = null;
  }
</script>

<Button icon="pencil" label={t("pad-rename")} onclick={() => (former = names[0])} />
{#if former !== null}
  <Dialog title={t("pad-rename")} onclose={() => (former = null)} stack>
    <label class="field">
      {t("pad-rename-whom")}
      <select bind:value={former}>
        {#each names as each (each)}
          <option value={each}>{each}</option>
        {/each}
      </select>
    </label>
    <NameForm label={t("pad-rename-to")} action={t("pad-save")} onsubmit={save} />
  </Dialog>
{/if}
