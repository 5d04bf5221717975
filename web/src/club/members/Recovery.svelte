<!-- @component An organiser's recovery link, to save or print. The server cannot show it a second time. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { download } from "../../lib/platform/download";
  import { t } from "../../lib/platform/i18n.svelte";
  import { go } from "../../lib/platform/router.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import ErrorNotice from "../../lib/ui/ErrorNotice.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { address } from "../../together/links/address.svelte";
  import LinkBox from "../../together/links/LinkBox.svelte";
  import QrCode from "../../together/links/QrCode.svelte";
  import { nameIn } from "../clubs";
  import { keyOf, unkeptCodes } from "../store";
  import type { ClubView } from "../types";
  import { forgetIfReplaced, renewRecovery } from "./recovery";

  const { view, member }: { view: ClubView; member: string } = $props();
  const key = $derived(keyOf({ club: view.id, member }));
  const code = $derived(unkeptCodes.get(key) ?? "");
  const link = $derived(address.link(`invite/${code}`));
  const groups = $derived(code.match(/.{4}/g) ?? []);
  const about = $derived(t("club-recovery-about", { name: nameIn(view, member), club: view.name }));
  const task = new Task();

  // Without an answer, the page's own address is the best guess.
  address.load().catch(() => {});
  $effect(() => {
    if (code) untrack(() => void forgetIfReplaced(view.id, member, code));
  });

  function save() {
    const text = [t("club-recovery"), about, link, t("club-recovery-type"), groups.join(" ")].join("\n\n");
    download(`grasshopper-recovery-${view.id.slice(0, 6)}.txt`, `${text}\n`, "text/plain");
  }

  function kept() {
    unkeptCodes.remove(key);
    go(`/club/${view.id}`, { replace: true });
  }
</script>

<section class="panel stack">
  <p>{about}</p>
  {#if code}
    <figure><QrCode text={link} label={t("club-qr")} /></figure>
    <div class="no-print"><LinkBox {link} label={t("club-recovery")} /></div>
    <p class="on-paper">{link}</p>
    <p class="muted">{t("club-recovery-type")}</p>
    <p class="letters" translate="no">
      {#each groups as group, index (index)}
        <b>{`${group} `}</b>
      {/each}
    </p>
    <div class="row no-print">
      <Button icon="download" label={t("together-save")} onclick={save} />
      <Button icon="print" label={t("pad-print")} onclick={() => print()} />
    </div>
    <Button icon="check" label={t("club-recovery-kept")} look="primary no-print" onclick={kept} />
    <a class="button quiet no-print" href="#/club/{view.id}">{t("club-recovery-later")}</a>
  {:else}
    {#if view.has_recovery || member !== view.you}
      <p>{t("club-recovery-replaces")}</p>
    {/if}
    <ErrorNotice problem={task.problem} />
    <Button
      icon="link"
      label={t("club-recovery-make")}
      look="primary"
      aria-disabled={task.busy}
      onclick={() => task.run(() => renewRecovery(view.id, member))}
    />
  {/if}
</section>

<style>
  p {
    overflow-wrap: anywhere;
  }
  figure {
    justify-self: center;
    width: 9rem;
  }
  .letters {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 0 0.7em;
    justify-content: center;
    font-size: 1.35rem;
    letter-spacing: 0.08em;
  }
  .row > :global(*) {
    flex: 1 1 auto;
  }
  @media screen {
    .on-paper {
      display: none;
    }
  }
  @media print {
    section,
    .muted {
      background: none;
      color: #000;
      box-shadow: none;
    }
    figure {
      width: 5cm;
    }
  }
</style>
