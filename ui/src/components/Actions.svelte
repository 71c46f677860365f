<!-- @component A row of buttons that share its width, and stack when they do not fit. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  div > :global(*) {
    flex: 1 1 0;
    min-width: fit-content;
  }
</style>
