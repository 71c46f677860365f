<script lang="ts">
  import type { Term } from "./conditions";

  const { terms }: { terms: Term[] } = $props();
</script>

<ul>
  {#each terms as { icon: Icon, text } (text)}
    <li><Icon size={17} color="var(--accent)" />{text}</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 5px;
    padding: 0;
    list-style: none;
  }

  li > :global(svg) {
    height: 1.2em;
  }

  li {
    display: flex;
    gap: 9px;
    font-size: 0.9rem;
    line-height: 1.2;
  }
</style>
