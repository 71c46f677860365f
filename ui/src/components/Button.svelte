<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";

  interface Props extends HTMLButtonAttributes {
    /** The one action that the player most likely wants. */
    primary?: boolean;
    icon?: LucideIcon;
    /** Small print after the label, such as a price. */
    note?: string;
  }

  const { primary = false, icon: Icon, note, children, ...rest }: Props = $props();
</script>

<button type="button" class={{ primary }} {...rest}>
  {#if Icon}<Icon size={19} strokeWidth={2.4} />{/if}
  <span>{@render children?.()}</span>
  {#if note}<small>{note}</small>{/if}
</button>

<style>
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-width: var(--target);
    min-height: 48px;
    padding: 6px 18px;
    border: 1px solid var(--border);
    border-bottom-width: 3px;
    border-radius: var(--radius);
    background: var(--raised);
    font-weight: 800;
    line-height: 1.15;
    transition: transform var(--beat);
  }

  .primary {
    border-color: var(--accent-edge);
    background: var(--accent) linear-gradient(var(--accent-top), var(--accent));
    color: var(--on-accent);
  }

  small {
    font-size: 0.8rem;
    font-weight: 600;
    white-space: nowrap;
  }

  button:disabled {
    opacity: 0.45;
  }

  @media (hover: hover) {
    button:enabled:hover {
      transform: translateY(-1px);
    }
  }

  button:enabled:active {
    transform: translateY(2px);
  }
</style>
