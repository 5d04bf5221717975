<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import { release } from "../lib/platform/release";
  import { go } from "../lib/platform/router.svelte";
  import { settings } from "../lib/platform/settings.svelte";
  import { create } from "../net/keys";
  import { reach } from "../net/reach.svelte";
  import { saveTicket } from "../net/tables";
  import NameForm from "../together/NameForm.svelte";
  import PromptPage from "../together/PromptPage.svelte";

  const overRelays = release.relays.length > 0;
  const withOthers = $derived(reach.server || overRelays);

  async function host(name: string) {
    const code = saveTicket(await create("POST tables", { body: { name } }));
    if (overRelays) (await import("../net/relay/hosting")).openToGuests(code);
    settings.name = name;
    go(`/t/${code}`, { replace: true });
  }
</script>

<PromptPage title={t(withOthers ? "together-host-title" : "start-door-pass")} mood="cheer">
  <p>{t(withOthers ? "together-host-text" : "device-pass-text")}</p>
  <NameForm label={t("together-your-name")} action={t("together-host")} name={settings.name} onsubmit={host} />
  {#if reach.server}
    <a class="button quiet" href="#/join">{t("together-type-code")}</a>
    <a class="button quiet" href="#/clubs">{t("club-found")}</a>
  {:else if overRelays}
    <a class="button quiet" href="#/join">{t("start-door-paste")}</a>
    <p class="muted">{t("relay-sees")}</p>
  {/if}
</PromptPage>
