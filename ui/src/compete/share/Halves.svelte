<!-- @component A dialog of two halves: one above the other, or side by side on a phone held sideways. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import Dialog from "../../components/Dialog.svelte";

  const { children, second, ...rest }: ComponentProps<typeof Dialog> & { second?: Snippet } =
    $props();
  const short = new MediaQuery("(max-height: 520px) and (min-width: 600px)");
  const wide = $derived(short.current && second !== undefined);
</script>

<Dialog {...rest} {wide}>
  <div class={{ wide }}>
    <div>{@render children()}</div>
    {#if second}<div>{@render second()}</div>{/if}
  </div>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 12px 24px;
  }

  .wide {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
</style>
