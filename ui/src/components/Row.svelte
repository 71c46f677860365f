<!-- @component A line of a menu. With `checked`, it is a switch. -->
<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";

  interface Props extends HTMLButtonAttributes {
    icon?: LucideIcon;
    label: string;
    detail?: string;
    /** Small print at the end, such as a price. */
    note?: string;
    checked?: boolean;
  }

  const { icon: Icon, label, detail, note, checked, ...rest }: Props = $props();
  const isSwitch = $derived(checked !== undefined);
</script>

<button
  type="button"
  class="quiet"
  role={isSwitch ? "switch" : undefined}
  aria-checked={checked}
  {...rest}
>
  {#if Icon}<Icon size={22} color="var(--accent)" />{/if}
  <span class="text">
    <span class="words">
      {label}
      {#if detail}<small class="soft">{detail}</small>{/if}
    </span>
    {#if note}<small class="soft">{note}</small>{/if}
  </span>
  {#if isSwitch}<span class={["switch", { checked }]}></span>{/if}
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 14px;
    min-height: 52px;
    margin-inline: -10px;
    padding: 6px 10px;
    text-align: start;
  }

  button:disabled {
    opacity: 0.45;
  }

  /* With large text, the note drops under the words. */
  .text {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 14px;
  }

  .words {
    display: grid;
    flex: 1 1 8rem;
    overflow-wrap: anywhere;
    font-weight: 800;
  }

  small {
    font-size: 0.82rem;
    font-weight: 600;
  }

  .switch {
    flex: none;
    width: 46px;
    padding: 3px;
    border: 1px solid var(--border-strong);
    border-radius: 14px;
    background: var(--raised);
    forced-color-adjust: none;
  }

  .switch::before {
    content: "";
    display: block;
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--text-soft);
    transition: transform var(--quick) var(--settle);
  }

  .checked {
    background: var(--accent);
  }

  .checked::before {
    background: var(--on-accent);
    transform: translateX(18px);
  }
</style>
