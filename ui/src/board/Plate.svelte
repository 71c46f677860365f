<!-- @component One tile at rest, away from any board. It fills its parent. -->
<script lang="ts">
  import { picturesOf } from "./pictures.svelte";

  const { face }: { face: string } = $props();
  let width = $state(0);
  let height = $state(0);
  const picture = picturesOf(
    () => [face],
    "rest",
    () => ({ width, height }),
  );
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  {#if picture(face)}<img src={picture(face)} alt="" />{/if}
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
