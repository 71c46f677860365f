<!-- @component The room for the board in play. In a race, the rival takes what the board can spare. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { session } from "../../app/session.svelte";
  import {
    cellSide,
    clamp,
    COMFORTABLE_CELL,
    fit,
    outerSize,
    type Size,
  } from "../../board/geometry";
  import Rival from "./Rival.svelte";

  const { children }: { children: Snippet } = $props();
  /** The least and the most that the rival takes, in pixels. */
  const WIDTH = [66, 240] as const;
  const HEIGHT = [56, 128] as const;
  /** With this much room on each side, the board stays in the middle. */
  const AMPLE = 150;
  const GAP = 10;

  let width = $state(0);
  let height = $state(0);
  const { rival, board } = $derived(session.game);
  const { cols, rows, mayTurn } = $derived(board);
  const layout = $derived(fit(cols, rows, mayTurn, { width, height }));
  const spare = $derived(spareRoom(cellSide(layout)));
  const beside = $derived(spare.width > spare.height);
  // A board that will be zoomed needs more room than it first takes.
  const offered = $derived(spareRoom(Math.max(cellSide(layout), COMFORTABLE_CELL)));
  const wing = $derived((width - outerSize(layout).width) / 2 - GAP);
  const centred = $derived(rival !== null && beside && wing >= AMPLE);
  const depth = $derived(
    beside ? clamp(centred ? wing : offered.width, ...WIDTH) : clamp(offered.height, ...HEIGHT),
  );

  function spareRoom(cell: number): Size {
    const needed = outerSize({ ...layout, cellWidth: cell, cellHeight: cell });
    return { width: width - needed.width, height: height - needed.height };
  }
</script>

<div
  class={["race", { beside }]}
  style:padding-inline={centred ? `${wing}px ${wing - depth}px` : null}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#if rival && width > 0}<Rival {rival} {beside} {depth} turned={layout.turned} />{/if}
  <div class="board">{@render children()}</div>
</div>

<style>
  .race {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .beside {
    flex-direction: row-reverse;
  }

  .board {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 0;
    min-height: 0;
  }
</style>
