<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import { settings } from "../../lib/platform/settings.svelte";
  import NameForm from "../../together/NameForm.svelte";
  import { found } from "../clubs";

  const { name = settings.name, onfound }: { name?: string; onfound: (club: string) => unknown } = $props();
  let clubName = $state("");

  async function submit(member: string) {
    if (!clubName.trim()) throw new Error(t("club-name-missing"));
    const { club } = await found(clubName.trim(), member);
    settings.name ||= member;
    await onfound(club);
  }
</script>

<p>{t("club-about")}</p>
<label class="field">
  {t("club-name")}
  <input bind:value={clubName} placeholder={t("club-name-example")} autocomplete="off" dir="auto" data-autofocus>
</label>
<NameForm label={t("together-your-name")} action={t("club-found")} {name} onsubmit={submit} />

<style>
  input {
    font-size: 1.25rem;
  }
</style>
