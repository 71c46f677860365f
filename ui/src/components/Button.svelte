<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";

  interface Props extends HTMLButtonAttributes {
    /** The one action that the player most likely wants. */
    primary?: boolean;
    /** A way out that should not tempt. */
    plain?: boolean;
    icon?: LucideIcon;
    /** Small print under the label, such as a price. */
    note?: string;
  }

  const { primary = false, plain = false, icon: Icon, note, children, ...rest }: Props = $props();
</script>

<button type="button" class={{ primary, plain }} {...rest}>
  {#if Icon}<Icon size={19} strokeWidth={2.4} />{/if}
  <span>
    {@render children?.()}
    {#if note}<small>{note}</small>{/if}
  </span>
</button>

<style>
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-width: var(--target);
    min-height: 48px;
    padding: 4px 14px;
    border: 1px solid var(--border);
    border-bottom-width: 3px;
    border-radius: var(--radius);
    background: var(--raised);
    font-weight: 800;
    line-height: 1.15;
    text-wrap: balance;
    transition: transform var(--beat);
  }

  .primary {
    border-color: var(--accent-edge);
    background: var(--accent) linear-gradient(var(--accent-top), var(--accent));
    color: var(--on-accent);
  }

  .plain {
    min-height: var(--target);
    border: 0;
    background: none;
    color: var(--text-soft);
  }

  small {
    display: block;
    font-size: 0.75rem;
    font-weight: 700;
  }

  /* Faded, a primary button would still look like the thing to press. */
  .primary:disabled {
    border-color: var(--border);
    background: var(--raised);
    color: var(--text);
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
