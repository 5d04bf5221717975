<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../lib/platform/i18n.svelte";
  import { settings } from "../../lib/platform/settings.svelte";
  import NameForm from "../../together/NameForm.svelte";
  import { found, type Seat, unanswered } from "./founding";

  interface Props {
    name?: string;
    /** The others at its table are invited. */
    seat?: Seat;
    onfound: (club: string) => unknown;
  }
  const { name = settings.name, seat, onfound }: Props = $props();
  const before = untrack(() => unanswered(seat));
  let clubName = $state(before?.name ?? "");

  async function submit(member: string) {
    if (!clubName.trim()) throw new Error(t("club-name-missing"));
    const club = await found(clubName.trim(), member, seat);
    settings.name ||= member;
    await onfound(club);
  }
</script>

<p>{t("club-about")}</p>
<label class="field">
  {t("club-name")}
  <input bind:value={clubName} placeholder={t("club-name-example")} autocomplete="off" dir="auto" data-autofocus>
</label>
<NameForm label={t("together-your-name")} action={t("club-found")} name={before?.member ?? name} onsubmit={submit} />

<style>
  input {
    font-size: 1.25rem;
  }
</style>
