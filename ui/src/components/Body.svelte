<!-- @component The part of a dialog or screen that scrolls, and the buttons that stay below it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Actions from "./Actions.svelte";

  const { children, actions }: { children: Snippet; actions?: Snippet } = $props();
</script>

<div class="body">{@render children()}</div>
{#if actions}<div class="actions"><Actions>{@render actions()}</Actions></div>{/if}

<style>
  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 14px;
    padding: 4px var(--gutter) 16px;
    overflow-y: auto;
    overscroll-behavior: contain;
  }

  .actions {
    padding: 4px var(--gutter) 18px;
  }
</style>
