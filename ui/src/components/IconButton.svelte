<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";

  interface Props extends HTMLButtonAttributes {
    icon: LucideIcon;
    label: string;
  }

  const { icon: Icon, label, ...rest }: Props = $props();
</script>

<button type="button" class="quiet" aria-label={label} title={label} {...rest}>
  <Icon size={22} />
</button>

<style>
  button {
    display: grid;
    flex: none;
    place-items: center;
    color: var(--text);
  }
</style>
