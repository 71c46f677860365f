<script lang="ts">
  import { setLayer, type Layer } from "./navigation.svelte";

  const { layer }: { layer: Layer } = $props();
  setLayer(() => layer);
</script>

<layer.component {...layer.props} />
