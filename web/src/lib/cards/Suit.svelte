<!-- @component A colour's shape, to stand beside its name. -->
<script lang="ts">
  import { type Colour, SHAPES } from "./cards";

  const { colour }: { colour: Colour } = $props();
</script>

<svg class={colour} viewBox="-12 -12 24 24" aria-hidden="true"><path d={SHAPES[colour]} /></svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    vertical-align: -0.12em;
  }
  .R {
    fill: var(--red);
  }
  .Y {
    fill: var(--sun-edge);
  }
  .G {
    fill: var(--green);
  }
  .B {
    fill: var(--blue);
  }
</style>
