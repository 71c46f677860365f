<!-- @component The nearest thing to a line between a refused pair, and what spoils it. -->
<script lang="ts">
  import type { NearMiss, Point } from "../backend";
  import At from "./At.svelte";
  import type { Layout } from "./geometry";
  import Link from "./Link.svelte";

  const { why, layout }: { why: NearMiss; layout: Layout } = $props();
  const corners = $derived(why.path.slice(1, -1));

  function isExtra({ row, col }: Point): boolean {
    return why.extraCorners.some((corner) => corner.row === row && corner.col === col);
  }
</script>

<div data-why-not>
  <Link path={why.path} {layout} look="mistake" />
  {#each why.blockers as point (point)}
    <At {point} {layout}><span class="blocker" data-blocker></span></At>
  {/each}
  <!-- The corners are counted out, so that the player sees where the line runs out of them. -->
  {#if why.extraCorners.length > 0}
    {#each corners as point, index (point)}
      <At {point} {layout}>
        <span data-extra-corner={isExtra(point) ? "" : undefined}>{index + 1}</span>
      </At>
    {/each}
  {/if}
</div>

<style>
  div {
    --layer: 5;
  }

  span {
    display: grid;
    place-content: center;
    width: 1.5em;
    height: 1.5em;
    border: 2px solid var(--on-mark);
    border-radius: 50%;
    background: var(--surface);
    font-size: max(11px, var(--cell) * 0.26);
    font-weight: 900;
  }

  .blocker,
  [data-extra-corner] {
    background: var(--wrong);
    color: var(--on-mark);
    font-size: max(13px, var(--cell) * 0.35);
  }

  .blocker {
    background: var(--wrong) url("./marks/cross.svg") center / 85% no-repeat;
  }
</style>
