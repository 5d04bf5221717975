<!-- @component A button with its words, and an icon before them if it has one. `look` is such as `primary big`. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Icon from "./Icon.svelte";
  import type { IconName } from "./icons";

  const { label, icon, look, ...rest }: { label: string; icon?: IconName; look?: string } & HTMLButtonAttributes =
    $props();
</script>

<button type="button" class={["button", look]} {...rest}>
  {#if icon}
    <Icon name={icon} />
  {/if}{label}
</button>
