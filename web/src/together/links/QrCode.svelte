<!-- @component Drawn here, so that a private link never leaves the browser. Dark on white by night too, for cameras. -->
<script lang="ts">
  import { encode } from "uqr";

  const { text, label }: { text: string; label: string } = $props();
  const code = $derived(encode(text, { border: 3, ecc: "M" }));
  const squares = $derived(code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))));
</script>

<svg class="qr" viewBox="0 0 {code.size} {code.size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={squares.join("")} fill="#1d2a14" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 5%;
    background: #fff;
    box-shadow: 0 0 0 2px var(--line);
    forced-color-adjust: none;
  }
</style>
