<!-- @component The game from end to end, to scrub through. A bar is the time that a move took. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { clamp } from "../../board/geometry";
  import { t } from "../../locales";
  import { inSeconds } from "../wording";
  import Band from "./Band.svelte";
  import { stepText } from "./reading";
  import type { Replay } from "./replay.svelte";

  const { replay }: { replay: Replay } = $props();
  const { steps, cursor, mistakes } = $derived(replay.review);
  const moves = $derived(steps.slice(1));
  const longestMs = $derived(moves.reduce((most, { tookMs }) => Math.max(most, tookMs), 1));
  const along = (step: number): string => `${(100 * step) / Math.max(moves.length, 1)}%`;

  type Pointing = PointerEvent & { currentTarget: HTMLElement };

  function scrub({ currentTarget, clientX, pointerId }: Pointing): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    const step = Math.round(clamp((clientX - left) / width, 0, 1) * moves.length);
    if (step !== cursor || replay.solving || replay.playing) replay.jump(step);
  }

  function grab(event: Pointing): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    scrub(event);
  }
</script>

<div
  class="timeline"
  role="slider"
  tabindex="0"
  aria-label={t("timeline-label")}
  aria-valuemin={0}
  aria-valuemax={moves.length}
  aria-valuenow={cursor}
  aria-valuetext="{stepText(replay.review)}. {t(`sign-${steps[cursor].standing}`)}"
  onpointerdown={grab}
  onpointermove={scrub}
>
  <div class="key soft">
    <span>{t("timeline-bars")}</span>
    <span>{t("timeline-longest", { seconds: inSeconds(longestMs) })}</span>
  </div>
  <div class="bars">
    {#each moves as { tookMs }, index (index)}
      <!-- By the square root, so that one long think does not flatten the rest. -->
      <i class={{ past: index < cursor }} style:height="{100 * Math.sqrt(tookMs / longestMs)}%"></i>
    {/each}
  </div>
  <Band steps={moves.length > 0 ? moves : steps} />
  <div class="head" style:left={along(cursor)}></div>
  {#each mistakes as { step } (step)}
    <div class="flag" style:left={along(step + 0.5)}>
      <X size={12} strokeWidth={4} />
    </div>
  {/each}
</div>

<style>
  .timeline {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: auto clamp(16px, 4.5vmin, 40px) 20px / minmax(0, 1fr);
    gap: 1px;
    margin-bottom: 4px;
    border-radius: 6px;
    outline-offset: 3px;
    cursor: pointer;
    touch-action: none;
  }

  .timeline :global(*) {
    pointer-events: none;
  }

  .key {
    display: flex;
    justify-content: space-between;
    font-size: 11px;
    line-height: 14px;
  }

  .bars {
    display: flex;
    align-items: end;
  }

  i {
    flex: 1;
    min-height: 2px;
    background: var(--text-soft);
    clip-path: inset(0 max(14%, 50% - 7px) round 2px 2px 0 0);
    opacity: 0.45;
  }

  .past {
    background: var(--chosen-edge);
    opacity: 1;
  }

  .head {
    position: absolute;
    inset-block: 15px -3px;
    width: 5px;
    border: 1px solid var(--surface);
    border-radius: 3px;
    background: var(--text);
    translate: -50%;
  }

  .flag {
    position: absolute;
    bottom: 20px;
    display: grid;
    padding: 2px;
    border: 1px solid var(--surface);
    border-radius: 50%;
    background: var(--wrong);
    color: var(--on-mark);
    translate: -50%;
  }
</style>
