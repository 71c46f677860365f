<!-- @component The matches that are passing over the board. -->
<script lang="ts">
  import type { Face } from "../tilesets";
  import { burstArt } from "./art.svelte";
  import type { Layout, Size } from "./geometry";
  import Match from "./Match.svelte";
  import type { Scene } from "./scene.svelte";

  interface Props {
    scene: Scene;
    /** Without them, the pairs leave no ghosts. */
    faces?: Map<string, Face>;
    layout: Layout;
    cell: Size;
  }

  const { scene, faces, layout, cell }: Props = $props();
  const petals = burstArt(() => cell);
</script>

{#each scene.matches as match (match)}
  <Match
    {match}
    art={faces?.get(match.line.tiles[0].kind)?.art}
    petals={petals()}
    {layout}
    {cell}
    ondone={() => scene.finish(match)}
  />
{/each}
