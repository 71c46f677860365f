<script lang="ts">
  import { session } from "../app/session.svelte";
  import { formatNumber, formatTime, t } from "../locales";
  import { Clock } from "./clock.svelte";
  import Stat from "./Stat.svelte";

  const clock = new Clock();
  const { board, movesAvailable, score, covered, phase } = $derived(session.game);
  const countdown = $derived(session.game.clock.countdown);
</script>

<div class="stats">
  <dl>
    <Stat name="tiles" label={t("stat-tiles")} value={board.tiles.length} />
    <Stat
      name="moves"
      label={t("stat-moves")}
      about={t("stat-moves-about")}
      value={covered ? "–" : movesAvailable}
      urgent={phase === "stuck"}
    />
    {#if clock.leftMs !== null}
      <!-- Rounded up, so that it shows 0:00 only when time is out. -->
      <Stat
        name="time"
        label={t("stat-time-left")}
        value={formatTime(clock.leftMs + 999)}
        urgent={clock.isLow}
      />
    {:else if session.view.settings.showClock}
      <Stat name="time" label={t("stat-time")} value={formatTime(clock.elapsedMs)} />
    {/if}
    <Stat name="score" label={t("stat-score")} value={formatNumber(score)} />
  </dl>
  {#if countdown && clock.leftMs !== null}
    <div class="bar" data-countdown>
      <div
        class={{ low: clock.isLow }}
        style:--share={Math.min(1, clock.leftMs / countdown.fullMs)}
      ></div>
    </div>
  {/if}
</div>

<style>
  .stats {
    --largest-value: 17px;
    display: grid;
  }

  dl {
    display: flex;
    flex-direction: var(--flow);
  }

  .bar {
    position: absolute;
    inset: auto 16px -5px;
    height: 8px;
    overflow: hidden;
    border: 1px solid var(--border-strong);
    border-radius: 4px;
    background: var(--raised);
  }

  .bar > div {
    height: 100%;
    background: var(--good);
    transform-origin: left bottom;
    scale: var(--share) 1;
    transition: scale var(--slow) var(--settle);
  }

  .bar > .low {
    background: var(--wrong);
  }

  @media (min-width: 720px) and (min-height: 521px) {
    .stats {
      --largest-value: 28px;
    }
  }

  @media (max-height: 520px) and (orientation: landscape) {
    .bar {
      inset: 16px -5px 16px auto;
      width: 8px;
      height: auto;
    }

    .bar > div {
      scale: 1 var(--share);
    }
  }
</style>
