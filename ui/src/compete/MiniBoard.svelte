<!-- @component A small picture of a board, as large as fits in `room`. None of its tiles is in play. -->
<script lang="ts">
  import type { BoardView } from "../backend";
  import { boardArt } from "../board/art.svelte";
  import At from "../board/At.svelte";
  import { cellOf, fit, outerSize, type Size } from "../board/geometry";
  import Mat from "../board/Mat.svelte";
  import { Pieces } from "../board/pieces.svelte";
  import type { Face } from "../tilesets";

  interface Props {
    board: BoardView;
    room: Size;
    turned?: boolean;
    /** Without them, the tiles are face down. */
    faces?: Map<string, Face>;
  }

  const { board, room, turned = false, faces }: Props = $props();

  const across = $derived(turned ? board.rows : board.cols);
  const down = $derived(turned ? board.cols : board.rows);
  const layout = $derived({ ...fit(across, down, false, room), turned });
  const size = $derived(outerSize(layout));
  const pieces = new Pieces(() => board.tiles);
  const art = boardArt(
    () => faces ?? new Map(),
    () => cellOf(layout),
  );
</script>

<div aria-hidden="true" style:width="{size.width}px" style:height="{size.height}px">
  <Mat {layout} room={size} veiled={false}>
    {#each board.stones as point, index (index)}
      <At {point} {layout}><img src={art.stone()} alt="" /></At>
    {/each}
    {#each pieces.all as { tile } (tile.id)}
      <At point={tile} {layout}><img src={faces ? art.face(tile.kind) : art.back()} alt="" /></At>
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
