<!-- @component One tile at rest, away from any board. It fills its parent. -->
<script lang="ts">
  import type { Art } from "../art/sheet";
  import { pictureOf } from "./pictures.svelte";

  const { art }: { art: Art } = $props();
  let width = $state(0);
  let height = $state(0);
  const picture = pictureOf(
    () => art,
    "rest",
    () => ({ width, height }),
  );
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  {#if picture()}<img src={picture()} alt="" />{/if}
</div>

<style>
  div,
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
