<!-- @component A line of teaching beside the board. It has room of its own, so it hides no tile. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import IconButton from "../components/IconButton.svelte";
  import { t } from "../locales";
  import rabbit from "../tilesets/mooncakes/jade-rabbit.svg?no-inline";

  interface Props {
    /** It has room for the longest, so that the board does not move when the words change. */
    texts: string[];
    shown?: number;
    ondismiss?: () => void;
  }

  const { texts, shown = 0, ondismiss }: Props = $props();
</script>

<div class="panel" data-tip>
  <img src={rabbit} alt="" />
  <p role="status">
    {#each texts as text, index (index)}<span class={{ hidden: index !== shown }}>
        {text}
      </span>{/each}
  </p>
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
    padding: 3px 6px 3px 0;
    font-size: min(0.86rem, 19px);
    font-weight: 700;
    line-height: 1.2;
  }

  span {
    grid-area: 1 / 1;
  }

  .hidden {
    visibility: hidden;
  }

  @media (min-width: 720px) and (min-height: 521px) {
    p {
      font-size: 0.95rem;
    }
  }

  @media (max-height: 520px) and (orientation: landscape) {
    div {
      flex-direction: column;
      width: 9rem;
      padding: 10px;
      text-align: center;
    }

    p {
      padding: 0;
    }
  }
</style>
