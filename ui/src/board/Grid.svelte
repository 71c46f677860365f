<!-- @component The board for the keyboard and for screen readers: unseen cells, and a cursor. -->
<script lang="ts">
  import type { BoardView, Point, TileId } from "../backend";
  import { localized, t } from "../locales";
  import type { Face } from "../tilesets";
  import At from "./At.svelte";
  import { zoomOfKey } from "./camera";
  import { nextOfKind, step } from "./cursor";
  import { placeOf, pointAt, type Layout } from "./geometry";

  interface Props {
    board: BoardView;
    faces?: Map<string, Face>;
    layout: Layout;
    selected: TileId | null;
    cursor: Point;
    ontap: (tile: TileId) => void;
    onhold: (tile: TileId) => void;
    onmove: (cursor: Point) => void;
    onzoom: (factor: number) => void;
  }

  const { board, faces, layout, selected, cursor, ontap, onhold, onmove, onzoom }: Props = $props();
  const id = $props.id();
  let grid: HTMLElement;

  function indexOf(point: Point): number {
    const { x, y } = placeOf(point, layout.turned);
    return y * layout.across + x;
  }

  const { tiles, stones } = $derived(board);
  const tileAt = $derived(new Map(tiles.map((tile) => [indexOf(tile), tile])));
  // State, and not derived: a cell is then visited only when its own entry changes.
  const labels = $state<string[]>([]);
  const chosen = $state<boolean[]>([]);
  const ids = $state<(string | undefined)[]>([]);
  let written: string[] = [];

  $effect.pre(() => {
    const next = Array<string>(layout.across * layout.down).fill(t("cell-empty"));
    const names = new Map([...(faces ?? [])].map(([kind, { name }]) => [kind, localized(name)]));
    const faceDown = t("cell-face-down");
    for (const stone of stones) next[indexOf(stone)] = t("cell-stone");
    for (const [index, { kind }] of tileAt) next[index] = names.get(kind) ?? faceDown;
    next.forEach((label, index) => label === written[index] || (labels[index] = label));
    written = next;
  });

  $effect.pre(() => {
    const tile = tiles.find(({ id }) => id === selected);
    if (!tile) return;
    const index = indexOf(tile);
    chosen[index] = true;
    return () => (chosen[index] = false);
  });

  // Only the cursor's cell has an id: WebKitGTK keeps memory for every id that it has seen.
  const cursorId = $derived(`${id}-${indexOf(cursor)}`);
  $effect.pre(() => {
    const index = indexOf(cursor);
    ids[index] = cursorId;
    return () => (ids[index] = undefined);
  });

  export function focus(): void {
    grid.focus({ preventScroll: true });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const tile = tileAt.get(indexOf(cursor));
    const stepped = step(placeOf(cursor, layout.turned), event.key, layout);
    const factor = zoomOfKey(key);
    if (stepped) onmove(pointAt(stepped, layout.turned));
    else if (factor) onzoom(factor);
    else if (key === "enter" || key === " ") {
      if (tile && !event.repeat) ontap(tile.id);
    } else if (key === "f" && faces) {
      const kind = (tiles.find(({ id }) => id === selected) ?? tile)?.kind;
      onmove(nextOfKind(tiles, kind, cursor, indexOf));
    } else if (key === "l" && tile) onhold(tile.id);
    else return;
    event.preventDefault();
  }

  /** No pointer reaches the cells, so a click is a screen reader's. */
  function onclick({ target }: MouseEvent): void {
    const tile = tileAt.get(Number((target as HTMLElement).dataset.cell));
    if (tile) ontap(tile.id);
  }
</script>

<div
  bind:this={grid}
  role="grid"
  tabindex="0"
  aria-label={t("board-label", { cols: layout.across, rows: layout.down })}
  aria-activedescendant={cursorId}
  {onkeydown}
  {onclick}
>
  {#each { length: layout.down }, y (y)}
    <div role="row">
      {#each { length: layout.across }, x (x)}
        {const index = $derived(y * layout.across + x)}
        <div
          role="gridcell"
          id={ids[index]}
          data-cell={index}
          aria-label={labels[index]}
          aria-selected={chosen[index] ?? false}
        ></div>
      {/each}
    </div>
  {/each}
</div>
<div class="cursor"><At point={cursor} {layout}><span data-cursor></span></At></div>

<style>
  [role="grid"] {
    position: absolute;
    inset: 0;
    contain: strict;
    outline: none;
    pointer-events: none;
  }

  [role="row"] {
    display: flex;
    height: var(--cell-height);
  }

  [role="gridcell"] {
    flex: 1;
  }

  :not(:focus) + .cursor {
    display: none;
  }

  .cursor {
    --layer: 6;
    position: absolute;
  }

  span {
    position: absolute;
    inset: -8%;
    border: max(3px, var(--cell) * 0.07) solid var(--cursor);
    border-radius: calc(var(--cell) * 0.27);
    outline: 2px solid var(--line-casing);
  }
</style>
