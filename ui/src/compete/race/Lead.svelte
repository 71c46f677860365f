<!-- @component Who is ahead, in words and as a rope in a tug of war. -->
<script lang="ts">
  import type { RivalView } from "../../backend";
  import { formatTime, t } from "../../locales";

  const { rival }: { rival: RivalView } = $props();
  /** The lead, in pairs, that pulls the rope half of the way. */
  const HALF_PULL = 4;

  const { lead, finishedMs } = $derived(rival);
  const pairs = $derived(Math.abs(lead));
  const side = $derived(lead === 0 ? "level" : lead > 0 ? "ahead" : "behind");
  const finished = $derived(
    finishedMs === null ? "" : t("race-finished", { time: formatTime(finishedMs) }),
  );
</script>

<b class={side} data-lead={lead}>{finished || t(`race-${side}`, { pairs })}</b>
<div class={side} style:--pull={lead / (pairs + HALF_PULL)}></div>
<!-- Only a change of leader is read out: every pair would drown the player's own moves. -->
<span class="spoken" role="status">{finished || t(`say-race-${side}`)}</span>

<style>
  b {
    color: var(--tone, var(--text-soft));
    font-size: 0.92em;
    font-variant-numeric: tabular-nums;
    font-weight: 800;
  }

  .ahead {
    --tone: var(--good);
  }

  .behind {
    --tone: var(--danger);
  }

  div {
    position: relative;
    height: 6px;
    margin-top: 0.25em;
    border-radius: 3px;
    background: var(--raised);
  }

  div::before,
  div::after {
    content: "";
    position: absolute;
    inset: 0 0 0 50%;
  }

  div::before {
    background: var(--tone);
    scale: var(--pull) 1;
    transform-origin: left;
    transition: scale var(--slow) var(--settle);
  }

  div::after {
    inset-block: -2px;
    width: 2px;
    border-radius: 1px;
    background: var(--text);
    translate: -50%;
  }
</style>
