<!-- @component One tile at rest, away from any board. It fills its parent. -->
<script lang="ts">
  import type { Art } from "../art/sheet";
  import { picturesOf } from "./pictures.svelte";

  const { art }: { art: Art } = $props();
  let width = $state(0);
  let height = $state(0);
  const picture = picturesOf(
    () => [art],
    "rest",
    () => ({ width, height }),
  );
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  {#if picture(art)}<img src={picture(art)} alt="" />{/if}
</div>

<style>
  div,
  img {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  div {
    inset: 0;
  }
</style>
