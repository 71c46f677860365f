<!-- @component A message and its buttons. Unlike a dialog, it leaves the rest of the page live. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import type { HTMLAttributes } from "svelte/elements";
  import { t } from "../locales";
  import IconButton from "./IconButton.svelte";

  interface Props extends HTMLAttributes<HTMLElement> {
    title: string;
    text?: string;
    width?: string;
    /** A picture above the title. */
    emblem?: Snippet;
    /** It comes up in the midst of play, so it waits a moment and lets a stray tap pass. */
    sudden?: boolean;
    ondismiss?: () => void;
  }

  const {
    title,
    text,
    width = "23rem",
    emblem,
    sudden = false,
    ondismiss,
    children,
    ...rest
  }: Props = $props();
</script>

<section
  class={["panel", { sudden }]}
  style:width="min(100%, {width})"
  aria-label={title}
  {...rest}
>
  <header>
    {@render emblem?.()}
    <h2>{title}</h2>
    {#if text}<p class="soft">{text}</p>{/if}
  </header>
  {@render children?.()}
  {#if ondismiss}
    <div class="corner"><IconButton icon={X} label={t("dismiss")} onclick={ondismiss} /></div>
  {/if}
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
    max-height: 100%;
    padding: 22px 20px 20px;
    overflow-y: auto;
    touch-action: pan-y;
    pointer-events: auto;
    animation: appear var(--slow) var(--settle);
  }

  .sudden {
    animation:
      appear var(--slow) var(--settle) calc(var(--beat) * 3) backwards,
      untouchable 500ms;
  }

  @keyframes untouchable {
    from,
    to {
      pointer-events: none;
    }
  }

  header {
    display: grid;
    justify-items: center;
    gap: 6px;
    text-align: center;
  }

  h2 {
    padding: 0 26px;
    font-size: min(1.6rem, 11vw);
  }

  p {
    font-size: 0.95rem;
    text-wrap: balance;
  }

  .corner {
    position: absolute;
    top: 6px;
    right: 6px;
  }

  @media (max-height: 520px) {
    section {
      gap: 10px;
      padding: 14px 16px;
    }
  }
</style>
