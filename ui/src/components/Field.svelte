<!-- @component The frame of a text field, with its label above. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { label, children }: { label?: string; children: Snippet } = $props();
</script>

<label>
  {#if label}<small class="soft">{label}</small>{/if}
  <span>{@render children()}</span>
</label>

<style>
  label {
    display: grid;
    gap: 4px;
  }

  small {
    font-size: 0.875rem;
    font-weight: 700;
  }

  span {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--hover);
  }

  span:focus-within {
    outline: 3px solid var(--focus);
    outline-offset: -1px;
  }

  span > :global(:is(input, textarea)) {
    min-height: var(--target);
    padding: 0 12px;
    border: 0;
    outline: none;
    background: none;
  }

  span > :global(textarea) {
    margin-block: 8px;
    font:
      0.85rem / 1.35 ui-monospace,
      monospace;
    word-break: break-all;
    resize: none;
  }
</style>
