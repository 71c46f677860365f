<!-- @component A plate that stands out. It is a canvas, since an image could be a frame late. -->
<script lang="ts">
  import { devicePixelRatio } from "svelte/reactivity/window";
  import type { Art } from "../art/sheet";
  import { penFor, scaled } from "./bitmaps";
  import type { Size } from "./geometry";
  import { paintPlate, type RaisedLook } from "./plates";

  const { art, look, cell }: { art: Art; look: RaisedLook; cell: Size } = $props();
  /** How far it reaches past each side of its cell, in cells. */
  const REACH: Record<RaisedLook, number> = { selected: 0.1, hint: 0.06, wrong: 0.03 };

  // In whole pixels, and not by a transform, which would blur it.
  const pixels = $derived(scaled(cell, devicePixelRatio.current!));
  const reach = $derived(scaled(pixels, REACH[look]));
  const size = $derived({
    width: pixels.width + 2 * reach.width,
    height: pixels.height + 2 * reach.height,
  });

  function paint(canvas: HTMLCanvasElement): () => void {
    let wanted = true;
    paintPlate(art, look, size, pixels).then(
      (plate) => wanted && penFor(canvas, size).drawImage(plate, 0, 0),
    );
    return () => (wanted = false);
  }
</script>

<canvas
  width="1"
  height="1"
  style:width="{(100 * size.width) / pixels.width}%"
  style:height="{(100 * size.height) / pixels.height}%"
  {@attach paint}
></canvas>

<style>
  canvas {
    position: absolute;
    inset: -100%;
    margin: auto;
  }
</style>
