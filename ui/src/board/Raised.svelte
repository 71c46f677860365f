<!-- @component A plate that stands out. It is a canvas, since an image could be a frame late. -->
<script lang="ts" module>
  import QuickLRU from "quick-lru";

  /** The ghosts of a pair look as its first tile did when it was selected. */
  const painted = new QuickLRU<string, Promise<HTMLCanvasElement>>({ maxSize: 8 });
</script>

<script lang="ts">
  import { penFor, scaled } from "./bitmaps";
  import type { Size } from "./geometry";
  import { keyOf, paintPlate, type RaisedLook } from "./plates";

  const { art, look, cell }: { art: string; look: RaisedLook; cell: Size } = $props();
  /** It is shown up to this much larger than a cell. */
  const GROWTH = 1.2;

  function paint(canvas: HTMLCanvasElement): void {
    const size = scaled(cell, GROWTH * devicePixelRatio);
    const key = keyOf(art, look, size);
    if (!painted.has(key)) painted.set(key, paintPlate(art, look, size));
    painted.get(key)!.then((plate) => penFor(canvas, size).drawImage(plate, 0, 0));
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
