<!-- @component A few numbers side by side, each over its name. -->
<script lang="ts">
  const { figures }: { figures: { label: string; value: string | number }[] } = $props();
</script>

<dl>
  {#each figures as { label, value } (label)}
    <div>
      <dt class="soft">{label}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    padding: 10px 0;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--hover);
  }

  div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    justify-content: start;
    padding: 0 4px;
    text-align: center;
  }

  div + div {
    border-left: 1px solid var(--border);
  }

  dt {
    font-size: 0.78rem;
    line-height: 1.15;
  }

  dd {
    color: var(--accent);
    font: 700 1.5rem / 1.2 var(--font-display);
  }
</style>
