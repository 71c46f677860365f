<script lang="ts">
  import { formatDate, shortDate } from "../../app/dates";
  import { session } from "../../app/session.svelte";
  import type { CalendarView, DayView } from "../../backend";
  import Screen from "../../components/Screen.svelte";
  import { keptGame } from "../../game/starting";
  import { t } from "../../locales";
  import mooncake from "../../tilesets/mooncakes/salted-yolk.svg?no-inline";
  import Figures from "../Figures.svelte";
  import Launch from "../Launch.svelte";
  import Calendar from "./Calendar.svelte";

  // It opens on a game in progress, even one that midnight has passed over.
  const kept = keptGame("daily")?.mode;
  const keptDate = kept?.type === "daily" ? kept.date : null;

  let calendar = $state.raw<CalendarView>();
  let chosen = $state.raw<DayView>();
  const date = $derived(chosen?.date);

  async function show(month: string | null): Promise<void> {
    const answer = await session.ask({ command: "calendar", month }, "calendar");
    if (!answer) return;
    calendar = answer.calendar;
    const opening = keptDate ?? calendar.today;
    chosen ??= calendar.days.find((day) => day.date === opening);
  }

  function playLabel({ date, solved }: DayView): string {
    if (date !== calendar?.today) return t("daily-play", { date: shortDate(date) });
    return t(solved ? "play-again" : "daily-play-today");
  }

  show(keptDate);
</script>

<Screen title={t("mode-daily")} width="48rem">
  {#if calendar && date}
    <div class="columns">
      <div class="summary">
        <header>
          <img src={mooncake} alt="" />
          <h3>
            <small>{formatDate(date, { weekday: "long" })}</small>
            {formatDate(date, { day: "numeric", month: "long" })}
          </h3>
        </header>
        <Figures
          figures={[
            { label: t("daily-streak"), value: calendar.streak },
            { label: t("daily-best-streak"), value: calendar.bestStreak },
            { label: t("daily-solved"), value: calendar.solved },
          ]}
        />
      </div>
      <Calendar {calendar} chosen={date} onchoose={(day) => (chosen = day)} onturn={show} />
      <p class="soft">{t("daily-note")}</p>
    </div>
  {/if}
  {#snippet actions()}
    {#if chosen}
      <Launch
        slot="daily"
        choice={{ type: "daily", date: chosen.date }}
        label={playLabel(chosen)}
      />
    {/if}
  {/snippet}
</Screen>

<style>
  .columns,
  .summary {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
    gap: 10px 28px;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 14px;
  }

  img {
    width: clamp(48px, 100vh - 610px, 104px);
  }

  h3 {
    display: grid;
    font-size: 1.6rem;
  }

  small {
    color: var(--accent);
    font: 800 0.95rem var(--font);
  }

  p {
    font-size: 0.86rem;
    text-align: center;
    text-wrap: balance;
  }

  @media (min-width: 640px) and (orientation: landscape) {
    .columns {
      grid-template: "summary month" 2fr "note month" 1fr / minmax(0, 2fr) minmax(0, 3fr);
    }

    .columns > :global(section) {
      grid-area: month;
    }
  }

  /* The button names the day too. */
  @media (max-height: 680px) and (orientation: portrait) {
    header {
      display: none;
    }
  }
</style>
