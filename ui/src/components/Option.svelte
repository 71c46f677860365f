<!-- @component A radio button that looks like a card. Its parent has the role of a radio group. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLInputAttributes } from "svelte/elements";

  const { children, ...input }: HTMLInputAttributes & { children: Snippet } = $props();
</script>

<label>
  <input type="radio" class="overlaid" {...input} />
  <span>{@render children()}</span>
</label>

<style>
  label {
    position: relative;
    display: grid;
  }

  span {
    display: grid;
    min-height: var(--target);
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--hover);
  }

  :checked + span {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  :disabled + span {
    opacity: 0.28;
  }
</style>
