<!-- @component What the tiles lie on. It is a grid of cells, and tells all inside it their size. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { cellSide, marginOf, outerSize, type Layout, type Size } from "./geometry";

  interface Props {
    layout: Layout;
    room: Size;
    /** Darkens every tile that is not raised. */
    veiled: boolean;
    children: Snippet;
  }

  const { layout, room, veiled, children }: Props = $props();
  const { width, height } = $derived(outerSize(layout));
</script>

<div
  class="mat"
  style:left="{Math.round((room.width - width) / 2)}px"
  style:top="{Math.round((room.height - height) / 2)}px"
  style:width="{width}px"
  style:height="{height}px"
  style:padding="{marginOf(layout)}px"
  style:--cell="{cellSide(layout)}px"
  style:--cell-width="{layout.cellWidth}px"
  style:--cell-height="{layout.cellHeight}px"
>
  <div class="cells">{@render children()}</div>
  {#if veiled}<div class="veil"></div>{/if}
</div>

<style>
  .mat {
    position: absolute;
    border-radius: calc(var(--cell) * 0.42);
    outline: 1px solid var(--border);
    outline-offset: -1px;
    background: var(--mat);
    /* The board is a picture: forced colours would blank its marks and not its tiles. */
    forced-color-adjust: none;
  }

  .cells {
    position: relative;
    display: grid;
    grid-auto-columns: var(--cell-width);
    grid-auto-rows: var(--cell-height);
    height: 100%;
  }

  .veil {
    position: absolute;
    inset: 0;
    z-index: 1;
    border-radius: inherit;
    background: var(--veil);
    pointer-events: none;
  }
</style>
