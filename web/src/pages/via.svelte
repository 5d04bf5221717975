<!-- @component `#/via/INVITATION/t/CODE`, or with `tv/CODE` or `seat/CODE/TOKEN`: keep the invitation, and go on there. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../lib/platform/i18n.svelte";
  import { go } from "../lib/platform/router.svelte";
  import { isDeviceCode } from "../net/device/status.svelte";
  import { addRelayed } from "../net/relay/adding";
  import { flawOf } from "../net/relay/invitation";
  import PromptPage from "../together/PromptPage.svelte";

  const { params }: { params: string[] } = $props();
  let flaw = $state<string>();

  function follow([invitation = "", ...rest]: string[]): string | undefined {
    // A message may end its sentence right after the link.
    const path = rest.join("/").replace(/[^\w-]+$/, "");
    const [page, code = ""] = path.split("/");
    const isWhole = ["t", "tv", "seat"].includes(page) && isDeviceCode(code);
    const found = isWhole ? flawOf(invitation) : "relay-link-cut";
    if (found) return found;
    if (!addRelayed(code, { invitation })) return "relay-link-cut";
    import("../net/relay/visiting").catch(() => {});
    go(`/${path}`, { replace: true });
  }

  $effect(() => {
    const parts = params;
    flaw = untrack(() => follow(parts));
  });
</script>

{#if flaw}
  <PromptPage title={t("together-door-title")} mood="oops">
    <p role="alert">{t(flaw)}</p>
    <a class="button primary" href="#/join">{t("start-door-paste")}</a>
    <a class="button" href="#/">{t("ui-home")}</a>
  </PromptPage>
{/if}
