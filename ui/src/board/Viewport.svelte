<!-- @component The room that a board lies in. It takes every pointer, and zooms and pans. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { on } from "svelte/events";
  import type { Point, TileId } from "../backend";
  import { canZoom, closestZoom, confine, drag, reveal, WHOLE_BOARD } from "./camera";
  import type { Layout, Size, Spot } from "./geometry";
  import { Gestures } from "./gestures";

  interface Props {
    layout: Layout;
    room: Size;
    live: boolean;
    ontap: (tile: TileId) => void;
    onhold: (tile: TileId) => void;
    /** How many times finer than its layout the board is worth drawing. */
    detail: number;
    children: Snippet;
  }

  let { layout, room, live, ontap, onhold, detail = $bindable(), children }: Props = $props();
  let element: HTMLElement;
  /** The middle of the room when the gesture began. Measuring at every move would force layout. */
  let middle: Spot = { x: 0, y: 0 };
  let gliding = $state(false);
  let wanted = $state.raw(WHOLE_BOARD);
  const camera = $derived(confine(wanted, layout, room));

  $effect(() => {
    detail = camera.scale > 1 ? closestZoom(layout) : 1;
  });

  export function show(points: Point[]): void {
    gliding = true;
    wanted = reveal(camera, points, layout, room);
  }

  export function zoom(factor: number): void {
    move({ x: 0, y: 0 }, { x: 0, y: 0 }, factor);
    gliding = true;
  }

  function move(from: Spot, to: Spot, factor: number): void {
    gliding = false;
    wanted = drag(camera, from, to, factor, layout);
  }

  const gestures = new Gestures({
    tap: (tile) => ontap(tile),
    hold: (tile) => onhold(tile),
    drag: move,
  });

  function locate(event: MouseEvent): Spot {
    return { x: event.clientX - middle.x, y: event.clientY - middle.y };
  }

  function measure(): void {
    const { left, top, width, height } = element.getBoundingClientRect();
    middle = { x: left + width / 2, y: top + height / 2 };
  }

  function onpointerdown(event: PointerEvent): void {
    const id = (event.target as HTMLElement).dataset.tile;
    const tile = id === undefined ? undefined : Number(id);
    // Control and a click is the right click of a Mac.
    if (event.button === 2 || event.ctrlKey) {
      if (tile !== undefined) onhold(tile);
      return;
    }
    if (canZoom(layout)) measure();
    const mayDrag = event.pointerType === "touch" ? canZoom(layout) : camera.scale > 1;
    const countsOn = mayDrag ? "release" : "press";
    gestures.press(event.pointerId, locate(event), event.button === 0 ? tile : undefined, countsOn);
  }

  /** A touch would end in a click on whatever its press has brought up under the finger. */
  function withoutClicks(node: HTMLElement): () => void {
    return on(node, "touchstart", (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    });
  }

  function onwheel(event: WheelEvent): void {
    event.preventDefault();
    measure();
    move(locate(event), locate(event), 2 ** (-event.deltaY / 300));
  }
</script>

<svelte:window
  onpointermove={(event) => gestures.move(event.pointerId, locate(event))}
  onpointerup={(event) => gestures.release(event.pointerId)}
  onpointercancel={(event) => gestures.cancel(event.pointerId)}
/>

<div
  bind:this={element}
  class={["viewport", { live, zoomed: camera.scale > 1 }]}
  role="presentation"
  {onpointerdown}
  {onwheel}
  {@attach withoutClicks}
>
  <div
    class={["camera", { gliding }]}
    style:transform="translate({camera.x}px, {camera.y}px) scale({camera.scale})"
  >
    {@render children()}
  </div>
</div>

<style>
  .viewport,
  .camera {
    position: absolute;
    inset: 0;
  }

  .viewport {
    pointer-events: none;
  }

  .live {
    pointer-events: auto;
    touch-action: none;
  }

  .zoomed {
    overflow: clip;
  }

  .gliding {
    transition: transform var(--slow) var(--settle);
  }
</style>
