<!-- @component A seat's animal, `--avatar` wide (2.4em unless a parent says otherwise). A bot wears a small badge. -->
<script lang="ts">
  import { avatarOf } from "./avatars";

  const { seat, bot = false }: { seat: number; bot?: boolean } = $props();
  const avatar = $derived(avatarOf(seat));
</script>

<svg class="avatar" viewBox="0 0 64 64" aria-hidden="true">
  <circle cx="32" cy="32" r="32" fill={avatar.tint} />
  <g transform="translate(3.2 3) scale(.9)">
    {#each avatar.shapes as [d, fill], index (index)}
      <path {d} {fill} />
    {/each}
  </g>
  {#if bot}
    <rect x="42" y="46" width="21" height="17" rx="6" fill="#44566b" stroke="#fff" stroke-width="2" />
    <path d="M48.5 53.5v2M56.5 53.5v2M52.5 45v-4" stroke="#fff" stroke-width="3" stroke-linecap="round" />
  {/if}
</svg>

<style>
  svg {
    display: inline-block;
    flex: none;
    width: var(--avatar, 2.4em);
    height: var(--avatar, 2.4em);
    vertical-align: middle;
  }
</style>
