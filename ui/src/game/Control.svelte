<!-- @component A button of the dock. A help wears its price, and how many are left. -->
<script lang="ts">
  import { session } from "../app/session.svelte";
  import { t } from "../locales";
  import { actions, type ActionName } from "./actions";
  import { helpTerms } from "./wording";

  const { name, pressed }: { name: ActionName; pressed?: boolean } = $props();
  const action = $derived(actions[name]);
  const label = $derived(t(`action-${name}`));
  const help = $derived(action.help?.(session.game));
  const { price, left } = $derived(help ?? { price: 0, left: null });
  const terms = $derived(helpTerms({ price, left }));
</script>

<button
  class="quiet"
  data-action={name}
  title={[`${label} (${action.keys[0]})`, terms].filter(Boolean).join(" · ")}
  aria-keyshortcuts={action.keys[0]}
  aria-pressed={pressed}
  disabled={!action.enabled(session.game)}
  onclick={() => action.run()}
>
  <span class="icon" aria-hidden="true">
    <action.icon size={21} />
    {#if left !== null}<b class="left">{left}</b>{/if}
  </span>
  <span class="label">{label}</span>
  <small class="soft" aria-hidden="true">{price > 0 && left !== 0 ? `−${price}` : ""}</small>
</button>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    justify-items: center;
    gap: 1px;
    padding: 5px 0 1px;
  }

  button:disabled {
    opacity: 0.4;
  }

  [aria-pressed="true"] {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
    background: var(--accent-wash);
  }

  .icon {
    position: relative;
    display: grid;
    color: var(--accent);
  }

  .label {
    font-size: min(0.76rem, var(--largest-label));
    font-weight: 800;
    line-height: 1.05;
  }

  small {
    height: 1em;
    font-size: min(0.66rem, var(--largest-label) - 1px);
    font-weight: 700;
    line-height: 1;
  }

  .left {
    position: absolute;
    top: -3px;
    left: calc(100% + 1px);
    min-width: 16px;
    padding: 0 3px;
    border-radius: 8px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 11px;
    font-weight: 900;
    line-height: 16px;
  }
</style>
