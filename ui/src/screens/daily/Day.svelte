<script lang="ts">
  import { formatDate } from "../../app/dates";
  import type { DayView } from "../../backend";
  import { t } from "../../locales";
  import mooncake from "../../tilesets/mooncakes/cantonese.svg?no-inline";

  interface Props {
    day: DayView;
    today: boolean;
    chosen: boolean;
    onclick: () => void;
  }

  const { day, today, chosen, onclick }: Props = $props();
  const date = $derived(formatDate(day.date, { dateStyle: "full" }));
</script>

<button
  class={{ solved: day.solved }}
  style:grid-column={day.weekday}
  data-day={day.date}
  data-solved={day.solved ? "" : undefined}
  aria-label={day.solved ? t("daily-day-solved", { date }) : date}
  aria-current={today ? "date" : undefined}
  aria-pressed={chosen}
  disabled={!day.playable}
  {onclick}
>
  {#if day.solved}<img src={mooncake} alt="" />{/if}
  <span>{Number(day.date.slice(-2))}</span>
</button>

<style>
  button {
    position: relative;
    display: grid;
    place-items: center;
    height: clamp(44px, 6.4vh, 58px);
    border: 2px solid transparent;
    border-radius: 12px;
    background: var(--hover);
    font-size: min(1rem, 24px);
    font-weight: 800;
  }

  button:disabled {
    opacity: 0.4;
  }

  [aria-current] {
    color: var(--accent);
    text-decoration: underline 2px;
    text-underline-offset: 3px;
  }

  .solved,
  [aria-pressed="true"] {
    background: var(--accent-wash);
  }

  [aria-pressed="true"] {
    border-color: var(--accent);
  }

  @media (hover: hover) {
    button:enabled:hover {
      border-color: var(--accent);
    }
  }

  img {
    position: absolute;
    width: 90%;
    height: 90%;
  }

  .solved span {
    position: absolute;
    right: -1px;
    bottom: -1px;
    min-width: 17px;
    border-radius: 9px;
    background: var(--surface);
    font-size: 11px;
    line-height: 17px;
  }
</style>
