<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import Crosshair from "@lucide/svelte/icons/crosshair";
  import { navigation } from "../../app/navigation.svelte";
  import IconButton from "../../components/IconButton.svelte";
  import { modeName } from "../../game/wording";
  import { t } from "../../locales";
  import { verdict } from "./reading";
  import type { Replay } from "./replay.svelte";

  const { replay }: { replay: Replay } = $props();
  const { review } = $derived(replay);
</script>

<div class="heading">
  <IconButton icon={ArrowLeft} label={t("back")} onclick={() => navigation.back()} />
  <div>
    <small class="soft">{t("review-open")} · {modeName(review.mode)}</small>
    <h2 data-verdict data-autofocus tabindex="-1" aria-live="polite">{verdict(review)}</h2>
  </div>
  {#if review.mistakes.length > 0}
    <IconButton
      data-action="find-mistake"
      icon={Crosshair}
      label={t("review-find", { count: review.mistakes.length })}
      onclick={() => replay.nextMistake()}
    />
  {/if}
</div>

<style>
  .heading {
    display: grid;
    grid-area: heading;
    grid-template-columns: var(--target) minmax(0, 1fr) var(--target);
    align-items: center;
    margin-inline: 4px;
    padding: 1px 4px;
    border: 1px solid var(--border);
    border-radius: 18px;
    background: var(--glass);
    text-align: center;
  }

  small {
    display: block;
    font-size: 0.75em;
    font-weight: 700;
    line-height: 1.2;
  }

  h2 {
    font-size: clamp(1em, 3vmin, 1.35em);
  }
</style>
