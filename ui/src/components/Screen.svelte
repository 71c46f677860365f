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
  <div class="scene">
    <div class="screen" style:--column={width}>
      <div class="heading">
        <IconButton icon={ArrowLeft} label={t("back")} onclick={() => navigation.back()} />
        <h2>{title}</h2>
      </div>
      <Body {children} {actions} />
    </div>
  </div>
</Modal>

<style>
  .scene {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    background: var(--scene);
  }

  .screen {
    --gutter: max(16px, (100% - var(--column)) / 2);
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    padding: var(--safe-top) var(--safe-right) var(--safe-bottom) var(--safe-left);
    background: linear-gradient(
      var(--glass) 45%,
      color-mix(in srgb, var(--glass) 80%, transparent)
    );
  }

  .heading {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 10px var(--gutter) 6px calc(var(--gutter) - 10px);
  }

  h2 {
    font-size: 1.6rem;
  }

  /* The edge that the column scrolls under. */
  .screen > :global(.body:not(:last-child)) {
    border-bottom: 1px solid var(--border);
  }

  .screen > :global(.actions) {
    padding-block: 10px 14px;
  }

  @media (min-width: 720px) and (min-height: 521px) {
    .screen {
      --gutter: 24px;
      place-self: center;
      width: min(100% - 48px, var(--column) + 48px);
      min-height: 70%;
      max-height: calc(100% - 48px - var(--safe-top) - var(--safe-bottom));
      padding: 4px 0;
      overflow: hidden;
      border: 1px solid var(--border-strong);
      border-radius: var(--radius-large);
      background: var(--glass);
    }

    .screen > :global(.actions) {
      justify-self: center;
      width: min(100%, 29rem);
    }
  }

  /* A bar along the bottom would take a fifth of the height. */
  @media (max-height: 520px) and (orientation: landscape) {
    .screen {
      --gutter: 16px;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto;
    }

    .screen > :global(.body) {
      grid-column: span 2;
    }

    .screen > :global(.actions) {
      grid-area: 1 / 2;
      min-width: 16rem;
      padding-block: 6px;
    }
  }
</style>
