<!-- @component A match as it passes: the line, the ghosts of the pair, petals and points. -->
<script lang="ts">
  import type { Art } from "../art/sheet";
  import type { Effect } from "../backend";
  import { formatNumber } from "../locales";
  import { BURST } from "./art.svelte";
  import At from "./At.svelte";
  import type { Layout, Size } from "./geometry";
  import Link from "./Link.svelte";
  import Raised from "./Raised.svelte";

  interface Props {
    match: Extract<Effect, { type: "linked" }>;
    /** The pair's face, and the size to draw it at. */
    art?: Art;
    cell: Size;
    petals?: string;
    layout: Layout;
    ondone: () => void;
  }

  const { match, art, cell, petals, layout, ondone }: Props = $props();
  const swell = $derived(Math.min(Math.max(match.combo - 1, 0), 4));
</script>

<div class="match" onanimationend={(event) => event.target === event.currentTarget && ondone()}>
  <div class="line"><Link path={match.line.path} {layout} look="match" /></div>
  {#each match.line.tiles as tile (tile.id)}
    <At point={tile} {layout}>
      {#if art}<div class="ghost"><Raised {art} look="selected" {cell} /></div>{/if}
      {#if petals}
        <img
          src={petals}
          alt=""
          style:width="calc(var(--cell) * {BURST * (0.85 + swell * 0.08)})"
          style:rotate="{Math.random()}turn"
        />
      {/if}
    </At>
  {/each}
  {#if match.points > 0}
    <At point={match.line.tiles[1]} {layout}>
      <b style:scale={1 + swell * 0.08}>+{formatNumber(match.points)}</b>
    </At>
  {/if}
</div>

<style>
  .match {
    position: absolute;
    z-index: 2;
    /* It only marks the time until the longest of its parts has ended. */
    animation: last max(var(--line-time), var(--beat) * 8) step-end;
  }

  .line {
    position: absolute;
    animation: fade var(--line-time) ease-in forwards;
  }

  .ghost {
    position: absolute;
    inset: 0;
    animation: pop calc(var(--beat) * 2.8) ease-in forwards;
  }

  img {
    justify-self: center;
    opacity: 0;
    animation: scatter calc(var(--beat) * 6) cubic-bezier(0.15, 0.7, 0.4, 1) calc(var(--beat) * 0.6);
  }

  b {
    padding: 0 0.45em;
    border-radius: 1em;
    background: var(--surface);
    color: var(--accent);
    font-size: max(12px, var(--cell) * 0.27);
    font-weight: 900;
    opacity: 0;
    animation: float calc(var(--beat) * 6) ease-out calc(var(--beat) * 2);
  }

  @keyframes last {
    to {
      opacity: 0;
    }
  }

  @keyframes fade {
    45% {
      opacity: 1;
    }
    to {
      opacity: 0;
    }
  }

  @keyframes pop {
    30% {
      transform: scale(1.06);
    }
    80% {
      opacity: 1;
    }
    to {
      opacity: 0;
      transform: scale(0.1);
    }
  }

  @keyframes scatter {
    from {
      opacity: 1;
      transform: scale(0.35) rotate(-50deg);
    }
    65% {
      opacity: 1;
    }
  }

  @keyframes float {
    15%,
    70% {
      opacity: 1;
    }
    to {
      transform: translateY(-110%);
    }
  }
</style>
