<!-- @component A line of teaching beside the board. It has room of its own, so it hides no tile. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import IconButton from "../components/IconButton.svelte";
  import { t } from "../locales";
  import rabbit from "../tilesets/mooncakes/jade-rabbit.svg?no-inline";

  const { text, ondismiss }: { text: string; ondismiss?: () => void } = $props();
</script>

<div class="panel" data-tip>
  <img src={rabbit} alt="" />
  <p class={{ steady: ondismiss }} role="status">{text}</p>
  {#if ondismiss}<IconButton icon={X} label={t("lesson-done")} onclick={ondismiss} />{/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
    max-width: 42rem;
    padding: 3px 2px 3px 8px;
    border-radius: 18px;
    animation: appear var(--slow) var(--settle);
  }

  img {
    width: 36px;
  }

  p {
    display: grid;
    flex: 1;
    align-items: center;
    padding-right: 8px;
    font-size: 0.86rem;
    font-weight: 700;
    line-height: 1.2;
  }

  /* Its words change during play, and the board must not move when they do. */
  .steady {
    width: 100vw;
    min-height: 3.6em;
    padding: 0;
  }

  @media (min-width: 720px) and (min-height: 521px) {
    p {
      font-size: 0.95rem;
    }

    .steady {
      min-height: 2.4em;
    }
  }

  @media (max-height: 520px) and (orientation: landscape) {
    div {
      flex-direction: column;
      width: 9rem;
      padding: 10px;
      text-align: center;
    }

    p,
    .steady {
      width: auto;
      padding: 0;
    }
  }
</style>
