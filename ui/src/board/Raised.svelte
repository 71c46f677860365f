<!-- @component A plate that stands out. It is a canvas, since an image could be a frame late. -->
<script lang="ts">
  import type { Art } from "../art/sheet";
  import { penFor, scaled } from "./bitmaps";
  import type { Size } from "./geometry";
  import { paintPlate, type RaisedLook } from "./plates";

  const { art, look, cell }: { art: Art; look: RaisedLook; cell: Size } = $props();
  /** It is shown up to this much larger than a cell. */
  const GROWTH = 1.2;

  function paint(canvas: HTMLCanvasElement): void {
    const size = scaled(cell, GROWTH * devicePixelRatio);
    paintPlate(art, look, size).then((plate) => penFor(canvas, size).drawImage(plate, 0, 0));
  }
</script>

<canvas width="1" height="1" {@attach paint}></canvas>

<style>
  canvas {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
