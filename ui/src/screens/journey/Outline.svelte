<!-- @component A level's shape in miniature. Its faces are not dealt until it is played. -->
<script lang="ts">
  const { shape }: { shape: string[] } = $props();
</script>

<svg viewBox="0 0 {shape[0].length} {shape.length}" aria-hidden="true">
  {#each shape as row, y (y)}
    {#each row as cell, x (x)}
      {#if cell !== "."}
        <rect
          class={{ stone: cell === "#" }}
          x={x + 0.07}
          y={y + 0.07}
          width="0.86"
          height="0.86"
          rx="0.2"
        />
      {/if}
    {/each}
  {/each}
</svg>

<style>
  svg {
    width: 124px;
    height: 124px;
    padding: 10px;
    border-radius: var(--radius);
    background: var(--mat);
    fill: var(--plate);
  }

  .stone {
    fill: var(--cloud);
    fill-opacity: 0.6;
  }
</style>
