<!-- @component The line of a hint or a mistake, and badges that tell the two apart without colour. -->
<script lang="ts">
  import type { Line } from "../backend";
  import At from "./At.svelte";
  import type { Mark } from "./emphasis";
  import type { Layout } from "./geometry";
  import Link from "./Link.svelte";

  const { line, mark, layout }: { line: Line; mark: Mark; layout: Layout } = $props();
</script>

<Link path={line.path} {layout} look={mark} />
<div>
  {#each line.tiles as tile (tile.id)}
    <At point={tile} {layout}><span class={mark}></span></At>
  {/each}
</div>

<style>
  /* Above the cursor. */
  div {
    --layer: 7;
  }

  span {
    position: absolute;
    top: calc(var(--cell) * -0.16);
    right: calc(var(--cell) * -0.16);
    width: calc(var(--cell) * 0.38);
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--badge) center / 80% no-repeat;
  }

  .hint {
    --badge: var(--hint) url("./marks/star.svg");
  }

  .mistake {
    --badge: var(--wrong) url("./marks/cross.svg");
  }
</style>
