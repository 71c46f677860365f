<!-- @component A titled panel of things that belong together. -->
<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    icon?: LucideIcon;
    children: Snippet;
  }

  const { title, icon: Icon, children }: Props = $props();
</script>

<section>
  <h3>
    {#if Icon}<Icon size={20} />{/if}{title}
  </h3>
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
    display: flex;
    align-items: center;
    gap: 8px;
    margin-bottom: 4px;
    color: var(--accent);
    font-size: 1.15rem;
  }
</style>
