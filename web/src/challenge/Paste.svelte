<!-- @component Links never open in an iPhone's installed app, so they can be pasted. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import { go } from "../lib/platform/router.svelte";
  import Button from "../lib/ui/Button.svelte";
  import ErrorNotice from "../lib/ui/ErrorNotice.svelte";
  import { challengeIn } from "./link";

  let typed = $state("");
  let problem = $state("");

  function open() {
    const route = challengeIn(typed);
    if (route) go(route);
    else problem = t("challenge-no-link");
  }
</script>

<form class="panel stack" onsubmit={open}>
  <label class="field">
    {t("challenge-paste")}
    <input bind:value={typed} autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go">
  </label>
  <ErrorNotice {problem} />
  <Button label={t("challenge-open")} look="primary" type="submit" />
</form>
