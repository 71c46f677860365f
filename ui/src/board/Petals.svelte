<!-- @component Osmanthus petals that fly from the middle of their parent. -->
<script lang="ts">
  import petal from "../art/petal.svg";
  import { asBitmap } from "./bitmaps";

  const LARGEST_SIDE = 32;

  const { count }: { count: number } = $props();
  const twist = Math.random();
</script>

{#each { length: count }, index (index)}
  <img
    src={asBitmap(petal, LARGEST_SIDE)}
    alt=""
    style:rotate="{(index + twist) / count}turn"
    style:--reach={index % 2 ? "260%" : "380%"}
  />
{/each}

<style>
  img {
    position: absolute;
    inset: 0;
    width: calc(var(--cell) * 0.3);
    height: calc(var(--cell) * 0.3);
    margin: auto;
    opacity: 0;
    animation: scatter calc(var(--beat) * 6) cubic-bezier(0.15, 0.7, 0.4, 1) calc(var(--beat) * 0.6);
  }

  @keyframes scatter {
    0%,
    65% {
      opacity: 1;
    }
    to {
      transform: translateX(var(--reach)) rotate(160deg) scale(0.7);
    }
  }
</style>
