<!-- @component A titled panel of things that belong together. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<section>
  <h3>{title}</h3>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 4px;
    padding: 14px 16px 12px;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--surface);
  }

  h3 {
    margin-bottom: 4px;
    color: var(--accent);
    font-size: 1.15rem;
  }
</style>
