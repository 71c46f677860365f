<!-- @component Draws a board in all the room of its parent, and reports taps. It knows no rules. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Advice, BoardView, Effect, Point, TileId } from "../backend";
  import type { Face } from "../tilesets";
  import Advised from "./Advised.svelte";
  import { scaled } from "./bitmaps";
  import { emphasize } from "./emphasis";
  import type { Feed } from "./feed";
  import { cellOf, fit, lay, type Layout } from "./geometry";
  import Grid from "./Grid.svelte";
  import Mat from "./Mat.svelte";
  import Matches from "./Matches.svelte";
  import { Scene } from "./scene.svelte";
  import { steady } from "./steady.svelte";
  import Tiles from "./Tiles.svelte";
  import Viewport from "./Viewport.svelte";
  import WhyNot from "./WhyNot.svelte";

  interface Props {
    board: BoardView;
    /** By kind. */
    faces: Map<string, Face>;
    /** The tiles are face down. */
    covered?: boolean;
    /** The tiles come in one after another, as in a deal. */
    sweep?: boolean;
    /** Whether rows are shown as columns. By default, whichever fits better. */
    turned?: boolean;
    selected?: TileId | null;
    advice?: Advice | null;
    /** Without them, one board replaces another and nothing slides. */
    effects?: Feed<Effect>;
    /** Without it, the board is only a picture. */
    ontap?: (tile: TileId) => void;
    onlayout?: (layout: Layout) => void;
    /** The tiles have their pictures. */
    onpictured?: () => void;
    /** Drawn over the tiles. */
    children?: Snippet<[Layout]>;
  }

  const {
    board,
    faces,
    covered = false,
    sweep = false,
    turned,
    selected = null,
    advice = null,
    effects,
    ontap,
    onlayout,
    onpictured,
    children,
  }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  let viewport = $state<Viewport>();
  let grid = $state<Grid>();
  let cursor = $state.raw<Point>({ row: 0, col: 0 });
  let detail = $state(1);
  const scene = new Scene();

  const cols = steady(() => board.cols);
  const rows = steady(() => board.rows);
  const mayTurn = steady(() => board.mayTurn);
  const room = $derived({ width, height });
  const layout = $derived(
    turned === undefined ? fit(cols(), rows(), mayTurn(), room) : lay(cols(), rows(), turned, room),
  );
  const cell = $derived(scaled(cellOf(layout), detail));
  const shownFaces = $derived(covered ? undefined : faces);
  const lit = $derived(board.tiles.filter(({ kind }) => kind === scene.litKind.current));
  const advised = $derived(advice && "line" in advice ? advice : null);
  const refusal = $derived(scene.refusal.current);
  const emphases = $derived(
    emphasize(
      [selected === null ? [] : [selected], { selected: true }],
      [advised?.line.tiles.map(({ id }) => id) ?? [], { mark: advised?.type }],
      [refusal?.tiles ?? [], { refused: true }],
      [lit.map(({ id }) => id), { lit: true }],
    ),
  );

  $effect(() => effects?.subscribe(play));

  // These would tell which of the backs match.
  $effect.pre(() => {
    if (covered) [scene.litKind, scene.refusal].forEach((passing) => passing.clear());
  });

  $effect(() => {
    if (width > 0) onlayout?.(layout);
  });

  export const focus = (): void => grid?.focus();
  export const zoom = (factor: number): void => viewport?.zoom(factor);

  function play(effect: Effect): void {
    scene.play(effect);
    if (advised && (effect.type === "advised" || effect.type === "travelled")) {
      moveCursor(advised.line.tiles[0], advised.line.tiles);
    }
  }

  function moveCursor(to: Point, inView = [to]): void {
    cursor = to;
    viewport?.show(inView);
  }

  function tap(tile: TileId): void {
    scene.litKind.clear();
    ontap?.(tile);
  }

  function hold(id: TileId): void {
    // The press may have matched the tile away, and then there is nothing to look for.
    const tile = board.tiles.find((each) => each.id === id);
    if (tile && !covered) scene.light(tile.kind);
  }
</script>

<div class="board" bind:clientWidth={width} bind:clientHeight={height}>
  {#if width > 0}
    <Viewport
      bind:this={viewport}
      bind:detail
      {layout}
      {room}
      live={!!ontap}
      ontap={tap}
      onhold={hold}
    >
      <Mat {layout} {room} veiled={!!scene.litKind.current}>
        {#if ontap}
          <Grid
            bind:this={grid}
            {board}
            faces={shownFaces}
            {layout}
            {selected}
            {cursor}
            ontap={tap}
            onhold={hold}
            onmove={moveCursor}
            onzoom={zoom}
          />
        {/if}
        <Tiles
          {board}
          {faces}
          {covered}
          {sweep}
          {onpictured}
          {emphases}
          {layout}
          {cell}
          pace={effects && (scene.shuffling.current ? "shuffle" : "shift")}
        />
        <div class="effects" aria-hidden="true">
          {@render children?.(layout)}
          {#if advised}<Advised line={advised.line} mark={advised.type} {layout} />{/if}
          {#if refusal}<WhyNot why={refusal.why} {layout} />{/if}
          <Matches {scene} faces={shownFaces} {layout} {cell} />
        </div>
      </Mat>
    </Viewport>
  {/if}
</div>

<style>
  .board {
    position: relative;
    height: 100%;
    isolation: isolate;
  }

  .effects {
    position: absolute;
  }
</style>
