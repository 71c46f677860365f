<!-- @component The part of a dialog or screen that scrolls, and the buttons that stay below it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Actions from "./Actions.svelte";

  const { children, actions }: { children: Snippet; actions?: Snippet } = $props();

  /** With nothing to focus inside it, the keyboard could not scroll it. */
  function reachable(body: HTMLElement): void {
    if (!body.querySelector("button, input, textarea, [tabindex]")) body.tabIndex = 0;
  }
</script>

<div class="body" {@attach reachable}>{@render children()}</div>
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
    outline-offset: -3px;
    scrollbar-color: var(--border-strong) transparent;
  }

  .actions {
    padding: 4px var(--gutter) 18px;
  }
</style>
