<!-- @component Centred on a desktop, and a sheet from the bottom edge on a phone. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import { navigation } from "../app/navigation.svelte";
  import { t } from "../locales";
  import Body from "./Body.svelte";
  import IconButton from "./IconButton.svelte";
  import Modal from "./Modal.svelte";

  interface Props {
    title: string;
    wide?: boolean;
    children: Snippet;
    /** Buttons that stay in view while the rest scrolls. `data-autofocus` picks the first focus. */
    actions?: Snippet;
  }

  const { title, wide = false, children, actions }: Props = $props();
</script>

<Modal label={title}>
  <div class={["sheet panel", { wide }]}>
    <div class="heading">
      <h2 tabindex="-1">{title}</h2>
      <IconButton icon={X} label={t("close")} onclick={() => navigation.back()} />
    </div>
    <Body {children} {actions} />
  </div>
</Modal>

<style>
  .sheet {
    --gutter: 20px;
    display: flex;
    flex-direction: column;
    place-self: center;
    width: min(100% - 24px, 26rem);
    max-height: calc(100% - 24px - var(--safe-top));
    animation: appear var(--slow) var(--settle);
  }

  .wide {
    width: min(100% - 24px, 46rem);
  }

  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding: 10px 10px 2px 20px;
  }

  h2 {
    font-size: 1.4rem;
  }

  @media (max-width: 600px) {
    .sheet {
      align-self: end;
      width: 100%;
      padding-bottom: var(--safe-bottom);
      border-width: 1px 0 0;
      border-radius: var(--radius-large) var(--radius-large) 0 0;
      animation-name: rise;
    }
  }

  @keyframes rise {
    from {
      transform: translateY(100%);
    }
  }
</style>
