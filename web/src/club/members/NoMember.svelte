<!-- @component In place of a club of which this device holds no working token. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import { go } from "../../lib/platform/router.svelte";
  import PromptPage from "../../together/PromptPage.svelte";
  import { everHeld, release } from "../store";

  const { club }: { club: string } = $props();
  const former = $derived(everHeld(club));

  function forget() {
    for (const member of [...former]) release(member);
    go("/", { replace: true });
  }
</script>

<PromptPage title={t("club-title")} mood="oops">
  <p role="alert">{t(`club-lost-${former[0]?.refused ?? "unknown"}`)}</p>
  {#if former[0]?.refused !== "deleted"}
    <p class="muted">{t("club-recovery-have")}</p>
  {/if}
  <a class="button primary" href="#/join">{t("together-type-code")}</a>
  {#if former.length}
    <button type="button" class="button" onclick={forget}>{t("club-forget")}</button>
  {/if}
</PromptPage>
