<!-- @component The one place where deals, bids and scoring are chosen. Nothing changes until they are accepted. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../platform/i18n.svelte";
  import { plain, type Rules } from "../rules";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Toggle from "../ui/Toggle.svelte";
  import DealsFields from "./DealsFields.svelte";
  import ScoringFields from "./ScoringFields.svelte";

  const { rules, onchange, onclose }: { rules: Rules; onchange: (rules: Rules) => void; onclose: () => void } =
    $props();
  let draft = $state.raw(untrack(() => rules));
  let fields: HTMLElement;

  function accept() {
    const invalid = fields.querySelector<HTMLElement>("[aria-invalid=true]");
    if (invalid) return invalid.focus();
    onchange(plain(draft));
    onclose();
  }

  /** Enter would submit the form around this dialog, and so start the game. */
  function acceptOnEnter(element: HTMLElement) {
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      accept();
    });
  }
</script>

<Dialog title={t("house-title")} {onclose}>
  <div bind:this={fields} {@attach acceptOnEnter}>
    <section class="stack"><DealsFields bind:rules={draft} /></section>
    <section>
      <b>{t("house-bids")}</b>
      <Toggle
        label={t("house-uneven")}
        checked={draft.bids === "uneven"}
        onchange={(uneven) => (draft = { ...draft, bids: uneven ? "uneven" : "free" })}
      />
      <p class="muted small-print">{t("house-uneven-about")}</p>
    </section>
    <section><ScoringFields bind:rules={draft} /></section>
  </div>
  {#snippet actions()}
    <Button icon="check" label={t("house-done")} look="primary" onclick={accept} />
  {/snippet}
</Dialog>

<style>
  .stack {
    gap: 0.6rem;
  }
  section + section {
    margin-top: 1rem;
    padding-top: 0.9rem;
    border-top: 2px dashed var(--line);
  }
  p {
    font-weight: 600;
  }
</style>
