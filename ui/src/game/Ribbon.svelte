<!-- @component The strip above the board: its rules, the live sign, the combo, or a remark. -->
<script lang="ts">
  import Spline from "@lucide/svelte/icons/spline";
  import Star from "@lucide/svelte/icons/star";
  import ZoomIn from "@lucide/svelte/icons/zoom-in";
  import { session } from "../app/session.svelte";
  import { canZoom } from "../board/camera";
  import type { Layout } from "../board/geometry";
  import { formatTime, t } from "../locales";
  import Chip from "./Chip.svelte";
  import Combo from "./Combo.svelte";
  import { Remark } from "./remark.svelte";
  import { SHIFT_ICONS, STANDING_LOOKS } from "./signs";
  import { shiftAsSeen } from "./stage.svelte";

  const { layout }: { layout?: Layout } = $props();
  const remark = new Remark();
  const { board, sign, combo, matches, covered, starMs, phase } = $derived(session.game);
  const shift = $derived(shiftAsSeen(board, layout?.turned ?? false));
</script>

<div class="ribbon">
  <div class={["chips", { hidden: remark.text || phase === "won" }]}>
    {#if shift !== "none"}
      <Chip icon={SHIFT_ICONS[shift]} data-shift={shift}>{t(`shift-${shift}`)}</Chip>
    {/if}
    {#if board.rules.link === "free"}<Chip icon={Spline}>{t("link-free")}</Chip>{/if}
    {#if matches === 0 && layout && canZoom(layout)}<Chip icon={ZoomIn}>{t("zoom-tip")}</Chip>{/if}
    {#if matches === 0 && starMs}
      <Chip icon={Star} tone="accent">{t("goal-time-short", { time: formatTime(starMs) })}</Chip>
    {/if}
    {#if sign && !covered}
      <Chip {...STANDING_LOOKS[sign]} data-sign={sign}>{t(`sign-${sign}`)}</Chip>
    {/if}
    {#if combo && combo.count > 1}
      {#key combo.count}<Combo {combo} />{/key}
    {/if}
  </div>
  <div class="remark" role="status">
    {#if remark.text}<Chip data-remark>{remark.text}</Chip>{/if}
  </div>
</div>

<style>
  .ribbon {
    position: relative;
    z-index: 1;
    grid-area: ribbon;
    height: 1.95em;
    font-size: 12px;
    pointer-events: none;
  }

  .chips,
  .remark {
    position: absolute;
    inset: 0.2em 6px auto;
    display: flex;
    justify-content: center;
    gap: 6px;
  }

  .remark {
    --chip-wrap: normal;
    text-align: center;
  }

  .hidden {
    visibility: hidden;
  }

  @media (min-width: 720px) and (min-height: 521px) {
    .ribbon {
      margin-top: 2px;
      font-size: 0.875rem;
    }
  }
</style>
