<!-- @component Founding a club, and this device's clubs. -->
<script lang="ts">
  import FoundForm from "../club/members/FoundForm.svelte";
  import LoadClub from "../club/members/LoadClub.svelte";
  import Row from "../club/Row.svelte";
  import { knownClubs } from "../club/store";
  import { t } from "../lib/platform/i18n.svelte";
  import { release } from "../lib/platform/release";
  import { go } from "../lib/platform/router.svelte";
  import PromptPage from "../together/PromptPage.svelte";

  const onfound = (club: string) => go(`/club/${club}/recovery`, { replace: true });
</script>

<PromptPage title={t("club-found")} mood="cheer">
  {#if release.server}
    <FoundForm {onfound} />
    <LoadClub {onfound} />
    <a class="button quiet" href="#/join">{t("together-type-code")}</a>
    {#each knownClubs() as { id, name } (id)}
      <Row sign="people" title={name} href="#/club/{id}" />
    {/each}
  {:else}
    <p>{t("device-needs-server")}</p>
  {/if}
</PromptPage>
