<!-- @component Asks for a table's code, in any case and spacing. A whole pasted link will do too. -->
<script lang="ts">
  import { challengeIn } from "../../challenge/link";
  import { t } from "../../lib/platform/i18n.svelte";
  import { release } from "../../lib/platform/release";
  import { go } from "../../lib/platform/router.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { request } from "../../net/api";
  import { normalizeCode } from "../../net/tables";

  /** A member's code for a second device is the shortest that leads to a club. */
  const CLUB_CODE_LETTERS = 8;
  let { page, action, typed = "" }: { page: "t" | "tv"; action: string; typed?: string } = $props();
  const byLinkAlone = release.relays.length > 0;
  const id = $props.id();
  const task = new Task();
  const { problem } = $derived(task);

  function submit() {
    const invitation = /#(\/via\/\S*)/.exec(typed)?.[1];
    if (invitation) return go(invitation.replace("/t/", `/${page}/`));
    const challenge = challengeIn(typed);
    if (challenge) return go(challenge);
    const result = /#\/shared\/\S+/.exec(typed)?.[0];
    if (result) return location.assign(`pad.html${result}`);
    const code = normalizeCode(/#\/\w+\/([^/\s]+)/.exec(typed)?.[1] ?? typed);
    const memberLink = /#(\/member\/\S+)/.exec(typed)?.[1];
    if (byLinkAlone) return task.run(() => Promise.reject(new Error(t("relay-link-cut"))));
    if (page === "t" && memberLink) return go(memberLink);
    if (page === "t" && code.length >= CLUB_CODE_LETTERS) return go(`/invite/${code}`);
    task.run(async () => {
      if (!code) throw new Error(t("together-code-missing"));
      go(`/${page}/${(await request("GET tables/{code}", { code })).code}`);
    });
  }
</script>

<form class="stack" onsubmit={submit}>
  <label class="field">
    {t(byLinkAlone ? "together-link" : "together-code")}
    <input
      class={{ long: byLinkAlone || typed.length > 11 }}
      bind:value={typed}
      autocomplete="off"
      autocapitalize={byLinkAlone ? "off" : "characters"}
      spellcheck="false"
      enterkeyhint="go"
      aria-invalid={problem !== ""}
      aria-describedby={id}
    >
  </label>
  <div {id}>
    {#if problem}
      <p class="problem" role="alert">{problem}</p>
    {:else if byLinkAlone}
      <p class="muted">{t("relay-paste")} {t("relay-sees")}</p>
    {:else}
      <p class="muted">{t("together-code-where")} {page === "t" ? t("club-code-too") : ""}</p>
    {/if}
  </div>
  <button type="submit" class="button primary big">{action}</button>
</form>

<style>
  input {
    font: 700 2rem / 1 var(--font-display);
    letter-spacing: 0.18em;
    text-align: center;
    text-transform: uppercase;
  }
  .long {
    font-size: 1rem;
    line-height: 2rem;
    letter-spacing: 0;
    text-transform: none;
  }
</style>
