<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import { go } from "../lib/platform/router.svelte";
  import { settings } from "../lib/platform/settings.svelte";
  import { create } from "../net/keys";
  import { reach } from "../net/reach.svelte";
  import { saveTicket } from "../net/tables";
  import NameForm from "../together/NameForm.svelte";
  import PromptPage from "../together/PromptPage.svelte";

  async function host(name: string) {
    const code = saveTicket(await create("POST tables", { body: { name } }));
    settings.name = name;
    go(`/t/${code}`, { replace: true });
  }
</script>

<PromptPage title={t(reach.server ? "together-host-title" : "start-door-pass")} mood="cheer">
  <p>{t(reach.server ? "together-host-text" : "device-pass-text")}</p>
  <NameForm label={t("together-your-name")} action={t("together-host")} name={settings.name} onsubmit={host} />
  {#if reach.server}
    <a class="button quiet" href="#/join">{t("together-type-code")}</a>
    <a class="button quiet" href="#/clubs">{t("club-found")}</a>
  {/if}
</PromptPage>
