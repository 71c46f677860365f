<!-- @component What makes a tile stand out: a glow behind it and a raised plate. -->
<script lang="ts">
  import type { Art } from "../art/sheet";
  import { lookOf, type Emphasis } from "./emphasis";
  import type { Size } from "./geometry";
  import Raised from "./Raised.svelte";

  const { emphasis, art, cell }: { emphasis: Emphasis; art: Art; cell: Size } = $props();
  const { selected, mark, refused, lit } = $derived(emphasis);
  const look = $derived(lookOf(emphasis));
</script>

{#if selected || mark || lit}<div class={["glow", selected ? "selected" : mark]}></div>{/if}
{#if look}
  <div class={["plate", mark, { selected, refused }]}><Raised {art} {look} {cell} /></div>
{/if}

<style>
  div {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  .glow {
    inset: -34%;
    z-index: -1;
    background: radial-gradient(closest-side, var(--glow, var(--halo)) 42%, transparent);
  }

  .glow.selected {
    inset: -48%;
  }

  .hint {
    --glow: var(--hint-glow);
  }

  .mistake {
    --glow: var(--wrong-glow);
  }

  .plate.hint {
    animation: beckon calc(var(--beat) * 5) ease-in-out 2;
  }

  .plate.selected {
    animation: lift var(--quick) var(--spring);
  }

  .plate.refused {
    animation: shake calc(var(--beat) * 3.4) ease-out;
  }

  @keyframes lift {
    from {
      scale: 0.85;
    }
  }

  @keyframes beckon {
    50% {
      transform: scale(1.13);
    }
  }

  @keyframes shake {
    15%,
    55% {
      transform: translateX(-10%);
    }
    35%,
    78% {
      transform: translateX(8%);
    }
  }
</style>
