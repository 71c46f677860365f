<!-- @component A whole page above the game, with a way back and a column that scrolls. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import type { Snippet } from "svelte";
  import { navigation } from "../app/navigation.svelte";
  import { t } from "../locales";
  import Body from "./Body.svelte";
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
    <Body {children} {actions} />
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
</style>
