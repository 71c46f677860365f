<!-- @component The scene behind the game, as a bitmap: an SVG is drawn anew under all that moves. -->
<script lang="ts">
  import { devicePixelRatio, innerHeight, innerWidth } from "svelte/reactivity/window";
  import day from "../art/scene-day.svg?raw";
  import night from "../art/scene-night.svg?raw";
  import { loadImage } from "../board/bitmaps";
  import { themeFor } from "./appearance.svelte";
  import { session } from "./session.svelte";

  const svg = $derived({ day, night }[themeFor(session.settings)]);

  function paint(canvas: HTMLCanvasElement): () => void {
    const [width, height] = [innerWidth, innerHeight].map((side) =>
      Math.round(side.current! * devicePixelRatio.current!),
    );
    // Without a size of its own, WebKit lays it out at 300x150 and stretches that.
    const sized = svg.replace('width="100%" height="100%"', `width="${width}" height="${height}"`);
    let wanted = true;
    // If it fails, the plain sky stays.
    loadImage(`data:image/svg+xml,${encodeURIComponent(sized)}`).then((scene) => {
      if (!wanted) return;
      Object.assign(canvas, { width, height });
      canvas.getContext("2d", { willReadFrequently: true })!.drawImage(scene, 0, 0);
    }, console.warn);
    return () => (wanted = false);
  }
</script>

<canvas aria-hidden="true" {@attach paint}></canvas>

<style>
  canvas {
    position: fixed;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
