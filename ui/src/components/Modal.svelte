<!-- @component What `Dialog` and `Screen` share: a native modal that fills the window. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { getLayer, navigation } from "../app/navigation.svelte";
  import Toasts from "../app/Toasts.svelte";

  const { label, children }: { label: string; children: Snippet } = $props();
  const layer = getLayer();

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    dialog.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    return () => {
      dialog.close();
      opener?.focus({ preventScroll: true });
    };
  }

  let clicked = false;

  /** The second half of the double click that opened it must not answer or close it. */
  function ignoreDoubleClick(event: MouseEvent): void {
    if (event.detail > 1 && !clicked) event.stopImmediatePropagation();
    clicked = true;
  }

  function closeOnBackdrop({ target, currentTarget }: MouseEvent): void {
    if (target === currentTarget) layer().close();
  }
</script>

<dialog
  aria-label={label}
  onclose={() => layer().close()}
  onclickcapture={ignoreDoubleClick}
  onclick={closeOnBackdrop}
  {@attach show}
>
  {@render children()}
  <!-- A modal covers and silences everything outside itself. -->
  {#if navigation.layers.at(-1) === layer()}<Toasts />{/if}
</dialog>

<style>
  dialog {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 0;
    overflow: hidden;
    border: 0;
    background: var(--scrim);
    color: inherit;
  }

  dialog::backdrop {
    background: none;
  }
</style>
