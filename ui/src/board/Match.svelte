<!-- @component A match as it passes: the line, the ghosts of the pair, petals and points. -->
<script lang="ts">
  import type { Effect } from "../backend";
  import { formatNumber } from "../locales";
  import At from "./At.svelte";
  import type { Layout } from "./geometry";
  import Link from "./Link.svelte";
  import Petals from "./Petals.svelte";
  import Plate from "./Plate.svelte";

  interface Props {
    match: Extract<Effect, { type: "linked" }>;
    face?: string;
    layout: Layout;
    ondone: () => void;
  }

  const { match, face, layout, ondone }: Props = $props();
  const swell = $derived(Math.min(Math.max(match.combo - 1, 0), 4));
</script>

<div class="match" onanimationend={(event) => event.target === event.currentTarget && ondone()}>
  <div class="line"><Link path={match.line.path} {layout} look="match" /></div>
  {#each match.line.tiles as tile (tile.id)}
    <At point={tile} {layout}>
      <div class="ghost"><Plate {face} selected /></div>
      <Petals count={4 + swell} />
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
