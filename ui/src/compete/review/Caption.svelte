<!-- @component Says what the board shows. At a mistake, it offers both moves to compare. -->
<script lang="ts">
  import Route from "@lucide/svelte/icons/route";
  import Segmented from "../../components/Segmented.svelte";
  import { STANDING_LOOKS } from "../../game/signs";
  import { t } from "../../locales";
  import { moveOf, stepText } from "./reading";
  import type { Replay } from "./replay.svelte";

  let { replay, better = $bindable() }: { replay: Replay; better: boolean } = $props();
  const { review, mistake, solving, playing, at, end } = $derived(replay);
  const standing = $derived(review.steps[review.cursor].standing);

  const { icon: Icon, tone } = $derived(
    solving ? { icon: Route, tone: "good" } : STANDING_LOOKS[standing],
  );
  const title = $derived.by(() => {
    if (solving) return t("solution-title");
    return t(review.board.tiles.length > 0 ? `sign-${standing}` : "ending-won");
  });
</script>

<div class="caption">
  {#if mistake && !playing}
    <Segmented
      label={t("compare-label")}
      options={[
        { value: false, label: t("compare-played", { move: moveOf(mistake, review.steps) }) },
        { value: true, label: t("compare-winning") },
      ]}
      bind:value={better}
    />
  {:else}
    <p data-caption>
      <b style:color={tone && `var(--${tone})`}><Icon size={20} strokeWidth={2.6} />{title}</b>
      <span class="soft">
        <!-- A solution marks the move that it is about to make. -->
        {solving
          ? t("solution-step", { move: Math.min(at + 1, end), moves: end })
          : stepText(review)}
      </span>
    </p>
  {/if}
</div>

<style>
  .caption {
    display: grid;
    align-items: center;
    min-height: var(--target);
  }

  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    padding-inline: 10px;
    line-height: 1.15;
  }

  b {
    display: flex;
    align-items: center;
    gap: 6px;
    font-weight: 800;
  }

  span {
    font-size: 0.875em;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>
