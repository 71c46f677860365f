<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";
  import type { HTMLAttributes } from "svelte/elements";

  interface Props extends HTMLAttributes<HTMLElement> {
    icon?: LucideIcon;
    tone?: "good" | "danger" | "accent";
  }

  const { icon: Icon, tone, children, ...rest }: Props = $props();
</script>

<p style:color={tone && `var(--${tone})`} {...rest}>
  {#if Icon}<Icon size={14} strokeWidth={2.8} />{/if}
  <span>{@render children?.()}</span>
</p>

<style>
  p {
    position: relative;
    display: flex;
    align-items: center;
    gap: 5px;
    min-width: 0;
    padding: 0.2em 0.8em;
    overflow: hidden;
    border-radius: 0.9em;
    outline: 1px solid var(--border);
    outline-offset: -1px;
    background: var(--glass);
    font-weight: 800;
    line-height: 1.2;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: var(--chip-wrap, nowrap);
  }
</style>
