<script lang="ts">
  import { shortDate } from "../../app/dates";
  import { session } from "../../app/session.svelte";
  import type { CalendarView } from "../../backend";
  import Screen from "../../components/Screen.svelte";
  import { t } from "../../locales";
  import Figures from "../Figures.svelte";
  import Launch from "../Launch.svelte";
  import Calendar from "./Calendar.svelte";

  let calendar = $state.raw<CalendarView>();
  let picked = $state<string>();
  const date = $derived(picked ?? calendar?.today);

  async function show(month: string | null): Promise<void> {
    const answer = await session.ask({ command: "calendar", month }, "calendar");
    if (answer) calendar = answer.calendar;
  }

  show(null);
</script>

{#snippet launch()}
  {#if date}
    <Launch
      slot="daily"
      choice={{ type: "daily", date }}
      label={date === calendar?.today
        ? t("daily-play-today")
        : t("daily-play", { date: shortDate(date) })}
    />
  {/if}
{/snippet}

<Screen title={t("mode-daily")} width="30rem" actions={launch}>
  {#if calendar}
    <Figures
      figures={[
        { label: t("daily-streak"), value: calendar.streak },
        { label: t("daily-best-streak"), value: calendar.bestStreak },
        { label: t("daily-solved"), value: calendar.solved },
      ]}
    />
    <Calendar {calendar} chosen={date} onchoose={(day) => (picked = day)} onturn={show} />
    <p class="soft">{t("daily-note")}</p>
  {/if}
</Screen>

<style>
  p {
    font-size: 0.86rem;
    text-align: center;
    text-wrap: balance;
  }
</style>
