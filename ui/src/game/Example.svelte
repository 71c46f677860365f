<!-- @component The lesson's move, drawn on the board: its two tiles, its line, and its turns counted. -->
<script lang="ts">
  import type { Line, Point } from "../backend";
  import At from "../board/At.svelte";
  import { placeOf, type Layout } from "../board/geometry";
  import Link from "../board/Link.svelte";

  const { line, layout }: { line: Line; layout: Layout } = $props();

  function edge({ row, col }: Point, towards: Point): Point {
    return {
      row: row + Math.sign(towards.row - row) / 2,
      col: col + Math.sign(towards.col - col) / 2,
    };
  }

  /** On a narrow screen, a number is wider than the margin beside the board. */
  function inwards(point: Point): string {
    const { x } = placeOf(point, layout.turned);
    return `${4 * (Number(x < 0) - Number(x >= layout.across))}px`;
  }

  // From edge to edge, so that the faces to be compared stay clear.
  const { path } = $derived(line);
  const turns = $derived(path.slice(1, -1));
  const drawn = $derived([edge(path[0], path[1]), ...turns, edge(path.at(-1)!, path.at(-2)!)]);
</script>

<div>
  <Link path={drawn} {layout} look="hint" />
  {#each line.tiles as tile (tile.id)}
    <At point={tile} {layout}><span class="ring" data-example={tile.id}></span></At>
  {/each}
  {#each turns as point, index (index)}
    <At {point} {layout}><span class="turn" style:translate={inwards(point)}>{index + 1}</span></At>
  {/each}
</div>

<style>
  div {
    --layer: 4;
  }

  .ring {
    position: absolute;
    inset: -3px -1px;
    border: max(3px, var(--cell) * 0.1) solid var(--hint);
    border-radius: calc(var(--cell) * 0.24);
    outline: 2px solid var(--line-casing);
    box-shadow: inset 0 0 calc(var(--cell) * 0.2) var(--hint-glow);
    animation: beckon calc(var(--beat) * 10) ease-in-out 4;
  }

  .turn {
    display: grid;
    place-content: center;
    width: 1.45em;
    height: 1.45em;
    border-radius: 50%;
    background: var(--hint-glow);
    color: var(--line-casing);
    font-size: max(11px, var(--cell) * 0.24);
    font-weight: 900;
  }

  @keyframes beckon {
    50% {
      scale: 1.14;
    }
  }
</style>
