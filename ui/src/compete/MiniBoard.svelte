<!-- @component A small picture of a board, as large as fits in `room`. None of its tiles is in play. -->
<script lang="ts">
  import stone from "../art/stone.svg";
  import type { BoardView } from "../backend";
  import At from "../board/At.svelte";
  import { asBitmap } from "../board/bitmaps";
  import { cellSide, fit, outerSize, type Size } from "../board/geometry";
  import Mat from "../board/Mat.svelte";
  import Plate from "../board/Plate.svelte";
  import { keepUnchanged } from "../board/tiles";
  import type { Face } from "../tilesets";

  interface Props {
    board: BoardView;
    room: Size;
    turned?: boolean;
    /** Without them, the tiles are face down. */
    faces?: Map<string, Face>;
  }

  const { board, room, turned = false, faces }: Props = $props();
  const keep = keepUnchanged();
  const across = $derived(turned ? board.rows : board.cols);
  const down = $derived(turned ? board.cols : board.rows);
  const layout = $derived({ ...fit(across, down, false, room), turned });
  const size = $derived(outerSize(layout));
  const tiles = $derived(keep(board.tiles));
</script>

<div aria-hidden="true" style:width="{size.width}px" style:height="{size.height}px">
  <Mat {layout} room={size} veiled={false}>
    {#each board.stones as point, index (index)}
      <At {point} {layout}><img src={stone} alt="" /></At>
    {/each}
    {#each tiles as tile (tile.id)}
      {const url = $derived(faces?.get(tile.kind)?.url)}
      <At point={tile} {layout}><Plate face={url && asBitmap(url, cellSide(layout))} /></At>
    {/each}
  </Mat>
</div>

<style>
  div {
    position: relative;
    flex: none;
    contain: strict;
  }

  img {
    position: absolute;
    width: 100%;
  }
</style>
