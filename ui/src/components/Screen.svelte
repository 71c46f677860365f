<!-- @component A whole page above the game, with a way back and a column that scrolls. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import type { Snippet } from "svelte";
  import { navigation } from "../app/navigation.svelte";
  import { t } from "../locales";
  import Actions from "./Actions.svelte";
  import IconButton from "./IconButton.svelte";
  import Modal from "./Modal.svelte";

  interface Props {
    title: string;
    /** The widest that the column gets. */
    width?: string;
    children: Snippet;
    /** Buttons that stay at the bottom, in reach of a thumb. */
    actions?: Snippet;
  }

  const { title, width = "44rem", children, actions }: Props = $props();
</script>

<Modal label={title}>
  <div class="screen" style:--column={width}>
    <div class="heading">
      <IconButton icon={ArrowLeft} label={t("back")} onclick={() => navigation.back()} />
      <h2>{title}</h2>
    </div>
    <div class="body">{@render children()}</div>
    {#if actions}<div class="actions"><Actions>{@render actions()}</Actions></div>{/if}
  </div>
</Modal>

<style>
  .screen {
    --gutter: max(16px, (100% - var(--column)) / 2);
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    padding: var(--safe-top) var(--safe-right) var(--safe-bottom) var(--safe-left);
    background: linear-gradient(var(--glass), var(--glass)), var(--scene);
  }

  .heading {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 10px var(--gutter) 6px calc(var(--gutter) - 10px);
  }

  h2 {
    font-size: 1.6rem;
  }

  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 16px;
    padding: 6px var(--gutter) 24px;
    overflow-y: auto;
    overscroll-behavior: contain;
    animation: appear var(--slow) var(--settle);
  }

  .actions {
    padding: 10px var(--gutter);
    border-top: 1px solid var(--border);
  }
</style>
