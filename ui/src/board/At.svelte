<!-- @component A box the size of a cell, centred on a cell or on the ring. It takes no taps. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Point } from "../backend";
  import { centreOf, type Layout } from "./geometry";

  const { point, layout, children }: { point: Point; layout: Layout; children: Snippet } = $props();
  const { x, y } = $derived(centreOf(point, layout));
</script>

<div style:translate="calc({x}px - 50%) calc({y}px - 50%)">{@render children()}</div>

<style>
  div {
    position: absolute;
    z-index: var(--layer, auto);
    display: grid;
    place-content: center;
    width: var(--cell-width);
    height: var(--cell-height);
    pointer-events: none;
  }
</style>
